import browser from 'webextension-polyfill';
import { type TextKey, t } from '../../i18n/text';
import type { Fault } from '../../storage/faults';
import { Button } from '../shared/button';
import { ErrorNotice, Notice } from '../shared/notice';
import { useAction } from '../shared/use-action';
import { askVerified } from '../unlock/ask-verified';

export const ALL_SITES = { origins: ['<all_urls>'] };

/** What is wrong, and its remedy. */
export const FAULTS: Record<Fault, [title: TextKey, remedy: TextKey]> = {
  'cannot-save': ['cannotSave', 'faultCannotSave'],
  'cannot-read': ['cannotRead', 'faultCannotRead'],
  'record-lost': ['recordLost', 'faultRecordLost'],
  'cannot-score': ['cannotScore', 'faultCannotScore'],
  'no-site-access': ['noSiteAccess', 'faultNoSiteAccess'],
};

export function FaultNotice({ fault }: { fault: Fault }) {
  const { run, error } = useAction();
  const [title, remedy] = FAULTS[fault];
  return (
    <Notice tone="danger" title={t(title)}>
      <p>{t(remedy)}</p>
      {fault === 'no-site-access' && (
        <div>
          <Button onClick={() => browser.permissions.request(ALL_SITES)}>{t('allowSites')}</Button>
        </div>
      )}
      {fault === 'record-lost' && (
        <div>
          <Button onClick={() => run(() => askVerified('dismissLostRecord'))}>{t('dismiss')}</Button>
        </div>
      )}
      <ErrorNotice error={error} />
    </Notice>
  );
}
