import { t } from '../../i18n/text';
import type { Settings } from '../../settings/declaration';
import { ask } from '../shared/ask';
import type { Choice } from '../shared/choices';
import { askVerified } from '../unlock/ask-verified';

export const responseOptions = (): Choice<Settings['response']>[] => [
  { value: 'lock', label: t('responseLock'), hint: t('responseLockHint') },
  { value: 'alert', label: t('responseAlert'), hint: t('responseAlertHint') },
  { value: 'watch', label: t('responseWatch'), hint: t('responseWatchHint') },
];

/** Only a weaker response needs the user to confirm who they are. */
export const changeResponse = (response: Settings['response']): Promise<unknown> =>
  response === 'lock' ? ask('turnOnLocking') : askVerified('changeSettings', { response });
