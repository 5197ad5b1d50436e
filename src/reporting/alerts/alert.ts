import { type TextKey, t } from '../../i18n/text';
import type { Fault } from '../../storage/faults';
import type { Report } from '../report';
import { FAILURES_TO_ALERT } from './incident';

/** A report in words for a person. It never says how the typing differed, which would coach an intruder. */
export interface Alert {
  title: string;
  body: string;
  urgent: boolean;
}

const FAULTS: Record<Fault, TextKey> = {
  'cannot-save': 'alertCannotSave',
  'cannot-read': 'alertCannotRead',
  'record-lost': 'alertRecordLost',
  'cannot-score': 'alertCannotScore',
  'no-site-access': 'alertNoSiteAccess',
};

export const faultAlert = (fault: Fault): Alert => ({
  title: t('alertFaultTitle'),
  body: t(FAULTS[fault]),
  urgent: false,
});

export function alertFor(report: Report): Alert {
  switch (report.type) {
    case 'locked':
      return { title: t('alertLockedTitle'), body: t('alertLockedBody'), urgent: true };
    case 'low-confidence':
      return { title: t('alertLowTitle'), body: t('alertLowBody'), urgent: true };
    case 'automated-typing':
      return { title: t('alertAutomatedTitle'), body: t('alertAutomatedBody'), urgent: true };
    case 'unlock-failed':
      return { title: t('alertFailedTitle'), body: t('alertFailedBody', FAILURES_TO_ALERT), urgent: true };
    case 'phrase-mismatch':
      return { title: t('alertPhraseTitle'), body: t('alertPhraseBody'), urgent: true };
    case 'unusual-rhythm':
      return { title: t('alertRhythmTitle'), body: t('alertRhythmBody'), urgent: false };
    case 'fault':
      return faultAlert(report.fault);
    case 'test':
      return { title: t('alertTestTitle'), body: t('alertTestBody'), urgent: false };
    default:
      throw new Error(`"${report.type}" is not an alert`);
  }
}

/** An alert can reach a receiver hours late, so it says when it was raised. */
export function datedAlertFor(report: Report): Alert {
  const alert = alertFor(report);
  const when = new Date(report.at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return { ...alert, body: t('alertWithTime', alert.body, when) };
}
