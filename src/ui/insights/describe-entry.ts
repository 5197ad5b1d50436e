import { type TextKey, t } from '../../i18n/text';
import { isAboutTyping, type JournalEntry, type LockCause, type UnlockMethod } from '../../journal/events';
import type { Person } from '../../watch/people';
import { FAULTS } from '../actions/faults';
import { formatDateTime, nameOf } from '../shared/format';
import type { IconName, Tone } from '../shared/icon';
import { describeReason } from '../shared/verdict';

const LOOKS: Record<JournalEntry['type'], [title: TextKey, IconName, Tone]> = {
  locked: ['entryLocked', 'lock', 'neutral'],
  'low-confidence': ['stateLow', 'bell', 'warning'],
  unlocked: ['entryUnlocked', 'unlock', 'good'],
  'unlock-failed': ['entryUnlockFailed', 'key', 'danger'],
  'phrase-mismatch': ['entryPhraseMismatch', 'key', 'danger'],
  'that-was-me': ['entryClaimed', 'check', 'neutral'],
  'that-was-me-undone': ['entryClaimUndone', 'cross', 'neutral'],
  enrolled: ['entryEnrolled', 'rhythm', 'good'],
  recognised: ['entryRecognised', 'person', 'good'],
  'profile-removed': ['entryProfileRemoved', 'person', 'neutral'],
  'profile-restored': ['entryProfileRestored', 'box', 'neutral'],
  'automated-typing': ['entryAutomated', 'keyboard', 'warning'],
  'unusual-rhythm': ['entryUnusualRhythm', 'rhythm', 'neutral'],
  paused: ['statePaused', 'pause', 'neutral'],
  'consent-given': ['entryConsentGiven', 'check', 'neutral'],
  'consent-withdrawn': ['entryConsentWithdrawn', 'blocked', 'neutral'],
  'policy-error': ['entryPolicyError', 'building', 'warning'],
  fault: ['entryFault', 'warning', 'danger'],
};

const CAUSES: Record<LockCause, TextKey> = {
  'low-confidence': 'stateLowDetail',
  manual: 'entryCauseManual',
  startup: 'entryCauseStartup',
  idle: 'entryCauseIdle',
  system: 'entryCauseSystem',
  'protected-site': 'entryCauseProtectedSite',
};

const METHODS: Record<UnlockMethod, TextKey> = {
  password: 'entryWithPassword',
  passkey: 'entryWithPasskey',
  'recovery-code': 'entryWithRecoveryCode',
  company: 'entryWithCompany',
  'help-desk': 'entryWithHelpDesk',
};

function detailOf(entry: JournalEntry, people: Person[]): string {
  if ('reason' in entry && entry.reason) return describeReason(entry.reason);
  if ('cause' in entry) return t(CAUSES[entry.cause]);
  if ('method' in entry) return t(METHODS[entry.method]);
  if ('until' in entry) return t('entryUntil', formatDateTime(entry.until));
  if ('fault' in entry) return t(FAULTS[entry.fault][0]);
  if ('problem' in entry) return `${entry.setting} ${entry.problem}`;
  if (!('personId' in entry)) return '';
  const person = people.find(({ id }) => id === entry.personId);
  return person ? nameOf(person) : t('removedPerson');
}

export function describeEntry(entry: JournalEntry, people: Person[]) {
  const [title, icon, tone] = LOOKS[entry.type];
  return {
    title: t(entry.type === 'locked' && isAboutTyping(entry) ? 'entryLockedOnTyping' : title),
    detail: detailOf(entry, people),
    icon,
    tone: isAboutTyping(entry) ? 'warning' : tone,
  };
}
