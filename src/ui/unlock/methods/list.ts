import type { FunctionComponent } from 'preact';
import type { TextKey } from '../../../i18n/text';
import type { UnlockMethod } from '../../../journal/events';
import { CompanyUnlock } from './company';
import { HelpDeskUnlock } from './help-desk';
import { PasskeyUnlock } from './passkey';
import { PasswordUnlock } from './password';
import type { MethodProps } from './props';
import { RecoveryCodeUnlock } from './recovery-code';

/** In the order that they are offered. The label is the button that switches to the method. */
export const METHOD_VIEWS: { name: UnlockMethod; label: TextKey; View: FunctionComponent<MethodProps> }[] = [
  { name: 'password', label: 'usePassword', View: PasswordUnlock },
  { name: 'passkey', label: 'usePasskey', View: PasskeyUnlock },
  { name: 'company', label: 'companyUnlock', View: CompanyUnlock },
  { name: 'recovery-code', label: 'useRecoveryCode', View: RecoveryCodeUnlock },
  { name: 'help-desk', label: 'helpDeskTitle', View: HelpDeskUnlock },
];
