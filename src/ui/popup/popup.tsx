import { t } from '../../i18n/text';
import { FaultNotice } from '../actions/faults';
import { Brand } from '../shared/brand';
import { Icon } from '../shared/icon';
import { LinkButton } from '../shared/link-button';
import { ErrorNotice, Notice } from '../shared/notice';
import { PAGES } from '../shared/paths';
import { useLive } from '../shared/use-live';
import { Actions } from './actions';
import { LockingOffer } from './locking-offer';
import { Reading } from './reading';
import { useSite } from './use-site';

const Header = () => (
  <header class="row">
    <h1 class="grow">
      <Brand />
    </h1>
    <a class="icon-link" href={PAGES.insights} aria-label={t('insights')} title={t('insights')}>
      <Icon name="chart" />
    </a>
    <a class="icon-link" href={PAGES.settings} aria-label={t('settings')} title={t('settings')}>
      <Icon name="sliders" />
    </a>
  </header>
);

function FailingAlerts() {
  const failing = useLive('receivers').value?.all.some(
    ({ audience, problem }) => audience === 'personal' && problem,
  );
  return failing ? (
    <Notice tone="warning">
      <a href={`${PAGES.settings}#alerts`}>{t('alertsFailing')}</a>
    </Notice>
  ) : null;
}

export function Popup() {
  const { value: status, error } = useLive('status');
  // Refused while the browser is locked.
  const { value: settings } = useLive('settings');
  const { value: lock } = useLive('lockState');
  const site = useSite();
  const isOff = status?.state === 'needs-consent' || status?.state === 'declined';

  return (
    <div class="popup stack">
      <Header />
      <main class="stack">
        <ErrorNotice error={error} />
        {status && site && <Reading status={status} site={site} settings={settings?.values} />}
        {status?.state === 'error' && status.faults.map((fault) => <FaultNotice key={fault} fault={fault} />)}
        {(isOff || lock?.canUnlock === false) && (
          <LinkButton href={PAGES.welcome} kind="primary">
            {t(isOff ? 'setUpStillYou' : 'finishSettingUp')}
          </LinkButton>
        )}
        {status && site && settings && !isOff && lock?.canUnlock && (
          <>
            <FailingAlerts />
            <LockingOffer />
            <Actions paused={status.pausedUntil !== null} settings={settings} hostname={site.hostname} />
          </>
        )}
      </main>
    </div>
  );
}
