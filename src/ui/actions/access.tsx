import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { t } from '../../i18n/text';
import { Button } from '../shared/button';
import { isFirefox } from '../shared/is-firefox';
import { Notice } from '../shared/notice';

import { ALL_SITES, FaultNotice } from './faults';

function useAccess() {
  const [access, setAccess] = useState<{ sites: boolean; privateWindows: boolean }>();

  useEffect(() => {
    const check = async () =>
      setAccess({
        sites: await browser.permissions.contains(ALL_SITES),
        privateWindows: await browser.extension.isAllowedIncognitoAccess(),
      });
    void check();
    // Private-window access has no event, but the user comes back from granting it.
    window.addEventListener('focus', check);
    browser.permissions.onAdded.addListener(check);
    return () => {
      window.removeEventListener('focus', check);
      browser.permissions.onAdded.removeListener(check);
    };
  }, []);

  return access;
}

/** Firefox lets no extension open its add-ons page. */
const PrivateWindowSteps = () =>
  isFirefox ? (
    <p>{t('allowPrivateInFirefox')}</p>
  ) : (
    <>
      <p>{t('allowPrivateInChrome')}</p>
      <div>
        <Button onClick={() => browser.tabs.create({ url: `chrome://extensions/?id=${browser.runtime.id}` })}>
          {t('openExtensionDetails')}
        </Button>
      </div>
    </>
  );

/** Says what the browser keeps from StillYou, and how to grant it. */
export function AccessNotices({ managed }: { managed: boolean }) {
  const access = useAccess();
  if (!access) return null;
  if (access.sites && access.privateWindows) return <Notice tone="good">{t('accessComplete')}</Notice>;
  return (
    <>
      {!access.sites && <FaultNotice fault="no-site-access" />}
      {!access.privateWindows && (
        <Notice tone={managed ? 'neutral' : 'warning'} title={t('noPrivateAccess')}>
          {/* No extension can tell whether policy has turned private windows off. */}
          {managed && <p>{t('privateMayBeOff')}</p>}
          <PrivateWindowSteps />
        </Notice>
      )}
    </>
  );
}
