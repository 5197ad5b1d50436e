import { type TextKey, t } from '../../i18n/text';
import type { Settings } from '../../settings/declaration';
import { AccessNotices } from '../actions/access';
import { Button } from '../shared/button';
import { LinkButton } from '../shared/link-button';
import { PAGES } from '../shared/paths';
import { Progress } from '../shared/progress';
import { Practice } from './practice';
import { Step } from './steps';
import type { SetUp } from './use-set-up';

type Headline = [title: TextKey, lead: TextKey];

const READY: Record<Settings['response'], Headline> = {
  lock: ['readyTitle', 'readyLock'],
  alert: ['readyTitle', 'readyAlert'],
  watch: ['readyWatchTitle', 'readyWatch'],
};

/** It says "protected" only when that is so. */
function headline({ state, settings }: SetUp, enrolled: boolean): Headline {
  if (state === 'error') return ['stateError', 'stateErrorDetail'];
  if (state === 'paused') return ['statePaused', 'statePausedDetail'];
  return enrolled ? READY[settings.values.response] : ['stillLearningTitle', 'stillLearningLead'];
}

export function ReadyStep({ setUp, onEnrol }: { setUp: SetUp; onEnrol(): void }) {
  const progress = Math.max(...setUp.people.map((person) => person.progress));
  const enrolled = progress >= 1;
  const [title, lead] = headline(setUp, enrolled);
  return (
    <Step name="ready" title={t(title)} lead={t(lead)}>
      {enrolled ? (
        <Practice />
      ) : (
        <div class="stack">
          <Progress label={t('learned')} value={progress} />
          <div>
            <Button icon="keyboard" onClick={onEnrol}>
              {t('speedUpLearning')}
            </Button>
          </div>
        </div>
      )}
      <AccessNotices managed={setUp.settings.managed} />
      <p class="muted">{t('pinHint')}</p>
      <div class="row">
        <LinkButton href={PAGES.insights} icon="chart">
          {t('insights')}
        </LinkButton>
        <LinkButton href={PAGES.settings} icon="sliders">
          {t('settings')}
        </LinkButton>
      </div>
    </Step>
  );
}
