import { company } from './company';
import { helpDesk } from './help-desk';
import type { Method } from './method';
import { passkey } from './passkey';
import { password } from './password';
import { recoveryCode } from './recovery-code';

/** Every way to unlock. Its view goes in `ui/unlock/methods/list.ts`. */
export const METHODS: Method[] = [password, passkey, company, recoveryCode, helpDesk];
