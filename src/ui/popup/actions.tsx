import { useState } from 'preact/hooks';
import { matchesSite } from '../../capture/switch';
import { t } from '../../i18n/text';
import { changeResponse } from '../actions/response';
import { ask } from '../shared/ask';
import { Button } from '../shared/button';
import { Choices } from '../shared/choices';
import { FormDialog } from '../shared/form-dialog';
import { formatMinutes } from '../shared/format';
import { Managed } from '../shared/managed';
import { ErrorNotice } from '../shared/notice';
import type { PageSettings } from '../shared/page-settings';
import { Switch } from '../shared/switch';
import { useAction } from '../shared/use-action';
import { askVerified } from '../unlock/ask-verified';

const PAUSE_MINUTES = [15, 60, 480];

function Pause({ allowed }: { allowed: boolean }) {
  const [minutes, setMinutes] = useState(String(PAUSE_MINUTES[0]));
  return (
    <FormDialog
      label={t('pause')}
      title={t('pauseTitle')}
      opener={{ icon: 'pause', disabled: !allowed, 'data-action': 'pause' }}
      onSubmit={() => askVerified('pause', { minutes: Number(minutes) })}
    >
      <Choices
        name="minutes"
        label={t('pauseTitle')}
        hideLabel
        options={PAUSE_MINUTES.map((value) => ({ value: String(value), label: formatMinutes(value) }))}
        value={minutes}
        onChange={setMinutes}
      />
    </FormDialog>
  );
}

interface ActionsProps {
  paused: boolean;
  settings: PageSettings;
  hostname?: string;
}

export function Actions({ paused, settings: { values, enforced }, hostname }: ActionsProps) {
  const { run, error } = useAction();
  const [responseManaged, sitesManaged] = [enforced.includes('response'), enforced.includes('excludedSites')];
  const covering = values.excludedSites.filter((site) => hostname && matchesSite(hostname, [site]));

  const exclude = (site: string, excluded: boolean) =>
    askVerified('changeSettings', {
      excludedSites: excluded
        ? [...values.excludedSites, site]
        : values.excludedSites.filter((other) => !covering.includes(other)),
    });

  return (
    <>
      <div class="main-actions">
        <Button kind="primary" icon="lock" data-action="lock-now" onClick={() => run(() => ask('lockNow'))}>
          {t('lockNow')}
        </Button>
        {paused ? (
          <Button data-action="resume" onClick={() => run(() => ask('resume'))}>
            {t('resume')}
          </Button>
        ) : (
          <Pause allowed={values.allowPause} />
        )}
      </div>
      <Switch
        name="locking"
        label={t('lockOnLow')}
        checked={values.response === 'lock'}
        disabled={responseManaged}
        onChange={(on) => run(() => changeResponse(on ? 'lock' : 'alert'))}
      />
      {hostname && (
        <Switch
          name="excluded"
          label={t('excludeSite', covering[0] ?? hostname)}
          checked={covering.length > 0}
          disabled={sitesManaged}
          onChange={(on) => run(() => exclude(hostname, on))}
        />
      )}
      {(responseManaged || (hostname && sitesManaged) || !values.allowPause) && (
        <Managed organisation={values.organisation} />
      )}
      <ErrorNotice error={error} />
    </>
  );
}
