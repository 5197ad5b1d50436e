import { t } from '../../i18n/text';
import { formatDateTime } from '../shared/format';
import { ErrorNotice } from '../shared/notice';
import { useLive } from '../shared/use-live';
import { LeaveButton } from './leave-button';
import { WasThatYou } from './was-that-you';

const CAUSES = {
  'low-confidence': 'lockCauseTyping',
  manual: 'lockCauseManual',
  startup: 'lockCauseStartup',
  idle: 'lockCauseIdle',
  system: 'lockCauseSystem',
  'protected-site': 'lockCauseProtectedSite',
} as const;

const REASONS = {
  'holds-longer': 'lockReasonHoldsLonger',
  'holds-shorter': 'lockReasonHoldsShorter',
  faster: 'lockReasonFaster',
  slower: 'lockReasonSlower',
  'different-rhythm': 'lockReasonRhythm',
} as const;

export function AfterUnlock() {
  const { value: entry, error } = useLive('lastLock');
  if (entry === undefined) return <ErrorNotice error={error} />;
  if (entry === null) return <LeaveButton />;
  return (
    <>
      <p>
        {t(CAUSES[entry.cause], formatDateTime(entry.at))} {entry.reason && t(REASONS[entry.reason])}
      </p>
      {entry.cause === 'low-confidence' ? <WasThatYou entry={entry} /> : <LeaveButton />}
    </>
  );
}
