import type { JournalEntry } from '../../journal/events';
import type { Settings } from '../../settings/declaration';
import { isSuspicion } from '../report';

/** Without an unlock to end it, an incident lasts this long from its alert. */
const INCIDENT_MS = 10 * 60_000;

/** Owners mistype, so the first two failures alert nobody. */
export const FAILURES_TO_ALERT = 3;

export interface Incident {
  alertedAt: number | null;
  failedUnlocks: number;
}

export const NO_INCIDENT: Incident = { alertedAt: null, failedUnlocks: 0 };

/** Decides whether an entry deserves a personal alert, given what has been said already. */
export function followIncident(
  incident: Incident,
  entry: JournalEntry,
  { response, unusualRhythmNotices }: Pick<Settings, 'response' | 'unusualRhythmNotices'>,
): { incident: Incident; isAlert: boolean } {
  if (isSuspicion(entry)) {
    const told = incident.alertedAt !== null && Math.abs(entry.at - incident.alertedAt) < INCIDENT_MS;
    const onlyWatching = (entry.type === 'low-confidence' ? entry.response : response) === 'watch';
    if (told || onlyWatching) return { incident, isAlert: false };
    return { incident: { ...incident, alertedAt: entry.at }, isAlert: true };
  }
  switch (entry.type) {
    case 'unlock-failed': {
      const failedUnlocks = incident.failedUnlocks + 1;
      return { incident: { ...incident, failedUnlocks }, isAlert: failedUnlocks === FAILURES_TO_ALERT };
    }
    case 'unlocked':
      return { incident: NO_INCIDENT, isAlert: false };
    case 'unusual-rhythm':
      return { incident, isAlert: unusualRhythmNotices };
    case 'phrase-mismatch':
    case 'fault':
      return { incident, isAlert: true };
    default:
      return { incident, isAlert: false };
  }
}
