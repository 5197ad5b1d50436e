import { t } from '../../i18n/text';
import type { LockState } from '../unlock/methods/props';

/** What is left for an owner who has lost every way to unlock. */
export function LostAccess({ state: { organisation, helpContact } }: { state: LockState }) {
  return (
    <details class="lock-help muted">
      <summary>{t('lostAccessTitle')}</summary>
      {helpContact && <p>{t('lostAccessContact', organisation || t('yourOrganisation'), helpContact)}</p>}
      <p>{t('lostAccessRemove')}</p>
      <p>{t('lostAccessManaged')}</p>
    </details>
  );
}
