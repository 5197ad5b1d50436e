import { useState } from 'preact/hooks';
import type { StoredItem } from '../../background/inventory';
import { type TextKey, t } from '../../i18n/text';
import { Button } from '../shared/button';
import { Card } from '../shared/card';
import { formatNumber } from '../shared/format';
import { ErrorNotice } from '../shared/notice';
import { useAction } from '../shared/use-action';
import { askVerified } from '../unlock/ask-verified';

const PLACES: [StoredItem['place'], title: TextKey, detail: TextKey][] = [
  ['encrypted-disk', 'placeEncrypted', 'placeEncryptedDetail'],
  ['disk', 'placeDisk', 'placeDiskDetail'],
  ['memory', 'placeMemory', 'placeMemoryDetail'],
];

/** The items that say something about the user. The rest are bookkeeping. */
const MEANINGS: Record<string, TextKey | undefined> = {
  profiles: 'storedProfiles',
  doubt: 'storedDoubt',
  names: 'storedNames',
  history: 'storedHistory',
  trend: 'storedTrend',
  settings: 'storedSettings',
  'unlock-secrets': 'storedSecrets',
  'company-account': 'storedCompanyAccount',
  consent: 'storedConsent',
  policy: 'storedPolicy',
  lock: 'storedLock',
  pause: 'storedPause',
  verdicts: 'storedVerdicts',
  outbox: 'storedOutbox',
  installation: 'storedInstallation',
  capture: 'storedCapture',
  'recent-typing': 'storedRecentTyping',
};

/** Some records also have a copy in memory. */
const meaningOf = (name: string) => MEANINGS[name.replace(/^copy-of-/, '')];

const Contents = ({ name, bytes, preview }: StoredItem) => (
  <details>
    <summary>
      <span class="stored-heading">
        <span class="grow">{t(meaningOf(name) ?? 'storedBookkeeping')}</span>
        <code class="muted">{name}</code>
        <span class="size muted">{t('bytes', formatNumber(bytes))}</span>
      </span>
    </summary>
    <pre>{preview ?? t('storedHidden')}</pre>
  </details>
);

export function Stored() {
  const [items, setItems] = useState<StoredItem[]>();
  const { run, busy, error } = useAction();
  const isBookkeeping = ({ name }: StoredItem) => Number(!meaningOf(name));
  const sorted = items?.toSorted((a, b) => isBookkeeping(a) - isBookkeeping(b) || b.bytes - a.bytes);

  return (
    <Card title={t('whatIsStored')} description={t('whatIsStoredDetail')}>
      <div>
        <Button
          icon="eye"
          data-action="show-stored"
          busy={busy}
          onClick={() => run(() => askVerified('whatIsStored').then(setItems))}
        >
          {t(items ? 'lookAgain' : 'showStored')}
        </Button>
      </div>
      <ErrorNotice error={error} />
      {sorted &&
        PLACES.map(([place, title, detail]) => (
          <div key={place} class="stack tight">
            <h3>{t(title)}</h3>
            <p class="hint">{t(detail)}</p>
            <ul class="stored">
              {sorted
                .filter((item) => item.place === place)
                .map((item) => (
                  <li key={item.name} data-stored={item.name}>
                    <Contents {...item} />
                  </li>
                ))}
            </ul>
          </div>
        ))}
    </Card>
  );
}
