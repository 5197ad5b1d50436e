import { useState } from 'preact/hooks';
import { FIRST_PERSON } from '../../engine/monitor/types';
import { type TextKey, t } from '../../i18n/text';
import type { Person } from '../../watch/people';
import { RestoreBackup } from '../actions/restore-backup';
import { Emblem, type IconName } from '../shared/icon';
import { ErrorNotice, Notice } from '../shared/notice';
import { Progress } from '../shared/progress';
import { useAction } from '../shared/use-action';
import { askVerified } from '../unlock/ask-verified';
import { Enrolment, type EnrolmentWay } from './enrolment';
import { Step } from './steps';

interface WayProps {
  name: string;
  icon: IconName;
  title: TextKey;
  hint: TextKey;
  onClick(): void;
}

const Way = ({ name, icon, title, hint, onClick }: WayProps) => (
  <button type="button" class="way" data-action={name} onClick={onClick}>
    <Emblem name={icon} tone="good" />
    <span class="label">{t(title)}</span>
    <span class="hint">{t(hint)}</span>
  </button>
);

interface EnrolmentStepProps {
  people: Person[];
  personId: string;
  onDone(): void;
}

export function EnrolmentStep({ people, personId, onDone }: EnrolmentStepProps) {
  const person = people.find(({ id }) => id === personId);
  const [way, setWay] = useState<EnrolmentWay>();
  const { run, error } = useAction();
  if (!person) return <Notice tone="danger">{t('errorNoSuchPerson')}</Notice>;
  if (way) return <Enrolment way={way} person={person} onDone={onDone} />;

  const { id, name, progress } = person;
  const start = (chosen: EnrolmentWay) =>
    run(() => askVerified('startEnrolment', { personId: id }).then(() => setWay(chosen)));
  const isOwner = id === FIRST_PERSON;
  // Once anybody is recognised, other everyday typing is a stranger's and teaches nothing.
  const isWatching = people.some((other) => other.progress >= 1);

  return (
    <Step
      name="enrolment"
      title={isOwner ? t('enrolTitle') : t('enrolTitleFor', name)}
      lead={isOwner ? t('enrolLead') : t('enrolLeadFor', name)}
    >
      {isWatching && progress < 1 && <Notice>{t('strangerUntilLearned')}</Notice>}
      {progress > 0 && <Progress label={t('learned')} value={progress} />}
      <div class="choices">
        <Way
          name="typing-test"
          icon="keyboard"
          title={progress > 0 ? 'wayResumeTest' : 'wayTest'}
          hint="wayTestHint"
          onClick={() => start('typing-test')}
        />
        <Way
          name="own-words"
          icon="rhythm"
          title="wayOwnWords"
          hint="wayOwnWordsHint"
          onClick={() => start('own-words')}
        />
        {isOwner && !isWatching && (
          <Way name="everyday" icon="clock" title="wayEveryday" hint="wayEverydayHint" onClick={onDone} />
        )}
      </div>
      <ErrorNotice error={error} />
      {isOwner && (
        <div class="row spread">
          <span class="muted">{t('usedBefore')}</span>
          <RestoreBackup kind="quiet" onRestored={onDone} />
        </div>
      )}
    </Step>
  );
}
