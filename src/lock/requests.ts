import * as v from 'valibot';
import type { UnlockMethod } from '../journal/events';
import { readHistory } from '../journal/journal';
import { Refusal, request } from '../messaging/request';
import { currentSettings } from '../settings/current';
import { leaveLockPage } from './hold/restore';
import { lock } from './lock';
import { bindCompanyAccount, company, companySetup } from './methods/company';
import { helpDesk, helpDeskChallenge } from './methods/help-desk';
import { addPasskey, newPasskey, passkey, passkeyChallenge, removePasskey } from './methods/passkey';
import { hashNewPassword, password, passwordText } from './methods/password';
import { isPhraseNeeded, phraseSamples, setPhrase } from './methods/phrase';
import { newRecoveryCode, recoveryCode } from './methods/recovery-code';
import { changeSecrets, readSecrets } from './methods/secrets';
import { canUnlock, isAllowed, usableMethods } from './methods/usable';
import { remainingWait } from './methods/wait';
import { noteUnlock } from './recent-unlock';
import { currentLock } from './state';
import { unlockRequest } from './unlock';

const nothing = v.undefined();

/** All that the lock page needs. Why it locked is left out: that would coach a stranger. */
async function lockState() {
  const { minimumPasswordLength, organisation, helpContact } = await currentSettings();
  const cause = (await currentLock.get())?.event.cause;
  return {
    locked: cause !== undefined,
    mayBeMidSentence: cause === 'low-confidence' || cause === 'protected-site',
    canUnlock: await canUnlock(),
    methods: await usableMethods(),
    waitMs: await remainingWait(),
    needsPhrase: await isPhraseNeeded(),
    minimumPasswordLength,
    organisation,
    helpContact,
  };
}

async function unlockSetup() {
  const secrets = await readSecrets();
  const { minimumPasswordLength, unlockMethods, organisation } = await currentSettings();
  return {
    hasPassword: secrets.password !== null,
    hasRecoveryCode: secrets.recoveryCode !== null,
    hasPhrase: secrets.phrase !== null,
    passkeys: secrets.passkeys.map(({ id, createdAt }) => ({ id, createdAt })),
    allowed: unlockMethods,
    minimumPasswordLength,
    organisation,
  };
}

/** Policy never refuses a password: it is the way in that remains when the allowed ones are not set up. */
async function setPassword(text: string): Promise<void> {
  const hash = await hashNewPassword(text);
  if (!(await canUnlock())) await noteUnlock();
  await changeSecrets(() => ({ password: hash }));
}

async function requireAllowed(name: UnlockMethod): Promise<void> {
  if (!(await isAllowed(name))) throw new Refusal('errorManaged');
  if (!(await password.isSetUp())) throw new Refusal('errorNoPassword');
}

export const lockRequests = {
  lockState: request('page', nothing, lockState),
  lockNow: request('page', nothing, async () => {
    if (!(await lock('manual'))) throw new Refusal('errorNoPassword');
  }),

  passkeyChallenge: request('page', nothing, passkeyChallenge),
  helpDeskChallenge: request('page', nothing, helpDeskChallenge),
  unlockWithPassword: unlockRequest(password),
  unlockWithPasskey: unlockRequest(passkey),
  unlockWithRecoveryCode: unlockRequest(recoveryCode),
  unlockWithCompany: unlockRequest(company),
  unlockWithHelpDesk: unlockRequest(helpDesk),

  lastLock: request('unlocked', nothing, async () => {
    return (await readHistory()).findLast((entry) => entry.type === 'locked') ?? null;
  }),
  leaveLockPage: request('unlocked', nothing, (_, { tab }) => tab && leaveLockPage(tab)),
  unlockSetup: request('unlocked', nothing, unlockSetup),
  companySetup: request('unlocked', nothing, companySetup),

  /** Lets a page ask for proof before it starts on something long. */
  confirmIdentity: request('verified', nothing, () => undefined),
  setPassword: request('verified', v.object({ password: passwordText }), (input) =>
    setPassword(input.password),
  ),
  newRecoveryCode: request('verified', nothing, () => requireAllowed('recovery-code').then(newRecoveryCode)),
  addPasskey: request('verified', newPasskey, async (created) => {
    await requireAllowed('passkey');
    await addPasskey(created);
  }),
  setPhrase: request('verified', v.object({ samples: v.nullable(phraseSamples) }), ({ samples }) =>
    setPhrase(samples),
  ),
  removePasskey: request('verified', v.object({ id: v.string() }), ({ id }) => removePasskey(id)),
  bindCompanyAccount: request('verified', nothing, bindCompanyAccount),
};
