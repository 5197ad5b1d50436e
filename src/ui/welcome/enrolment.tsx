import { useRef, useState } from 'preact/hooks';
import type { EnrolmentKeystroke } from '../../engine/monitor/types';
import { t } from '../../i18n/text';
import type { Person } from '../../watch/people';
import { ask } from '../shared/ask';
import { Button } from '../shared/button';
import { Notice } from '../shared/notice';
import { Progress } from '../shared/progress';
import { Step } from './steps';
import { TypingBox, type TypingBoxHandle } from './typing-box';
import { TypingTest } from './typing-test';
import { useTestQueue } from './use-test-queue';

export type EnrolmentWay = 'typing-test' | 'own-words';

/** The button can lie below the window's edge, while the story starts again above it. */
const bringIntoView = (element: HTMLElement | null): void =>
  void element?.scrollIntoView({ block: 'nearest' });

export function Enrolment({ way, person, onDone }: { way: EnrolmentWay; person: Person; onDone(): void }) {
  const [progress, setProgress] = useState(person.progress);
  const box = useRef<TypingBoxHandle>(null);
  const { send, trouble } = useTestQueue('startEnrolment', { personId: person.id });
  const enrol = (keys: EnrolmentKeystroke[]) =>
    send(async () => setProgress((await ask('enrolKeys', { keys })).progress));

  async function finish(): Promise<void> {
    box.current?.flush();
    // A test that has lapsed needs no finishing.
    await send(() => ask('finishEnrolment').catch(() => undefined));
    onDone();
  }

  const isTest = way === 'typing-test';
  const enough = progress >= 1;
  return (
    <Step
      name="enrolment"
      title={t(isTest ? 'testTitle' : 'ownWordsTitle')}
      lead={t(isTest ? 'testLead' : 'ownWordsLead')}
    >
      {isTest ? (
        <TypingTest handle={box} keysSoFar={person.keys} onKeys={enrol} />
      ) : (
        <TypingBox handle={box} label={t('ownWordsLabel')} rows={8} autofocus onKeys={enrol} />
      )}
      {trouble}
      <Progress label={t('learned')} value={progress} />
      <div aria-live="polite" class="contents">
        {enough && <Notice tone="good">{t('enoughLearned')}</Notice>}
      </div>
      <div class="row" ref={enough ? bringIntoView : undefined}>
        <Button kind={enough ? 'primary' : 'plain'} data-action="finish-enrolment" onClick={finish}>
          {t(enough ? 'continue' : 'finishLater')}
        </Button>
        {!enough && <span class="hint">{t('finishLaterHint')}</span>}
      </div>
    </Step>
  );
}
