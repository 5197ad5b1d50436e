import { fromBase64, toBase64 } from '../../bytes/base64';
import { t } from '../../i18n/text';
import { ALGORITHM_NUMBERS, RELYING_PARTY } from '../../lock/methods/webauthn';
import { Refusal } from '../../messaging/request';
import { ask, type InputOf } from '../shared/ask';

async function begin() {
  const { challenge, ids } = await ask('passkeyChallenge');
  const known = ids.map((id) => ({ type: 'public-key', id: fromBase64(id) }) as const);
  return { challenge: fromBase64(challenge), known };
}

/** Browsers give one error for cancelling, timing out and having no authenticator, to protect privacy. */
function explain(error: DOMException): never {
  throw new Refusal(error.name === 'InvalidStateError' ? 'errorPasskeyKnown' : 'errorPasskeyCancelled');
}

export async function createPasskey(): Promise<InputOf<'addPasskey'>> {
  const { challenge, known } = await begin();
  const name = t('productName');
  const publicKey: PublicKeyCredentialCreationOptions = {
    challenge,
    rp: { id: RELYING_PARTY, name },
    // A new id each time, or a passkey made in another browser would be overwritten.
    user: { id: crypto.getRandomValues(new Uint8Array(16)), name, displayName: name },
    pubKeyCredParams: ALGORITHM_NUMBERS.map((alg) => ({ type: 'public-key', alg })),
    excludeCredentials: known,
    authenticatorSelection: { userVerification: 'required' },
  };
  const credential = (await navigator.credentials
    .create({ publicKey })
    .catch(explain)) as PublicKeyCredential;
  const response = credential.response as AuthenticatorAttestationResponse;
  return {
    id: toBase64(credential.rawId),
    clientData: toBase64(response.clientDataJSON),
    authenticatorData: toBase64(response.getAuthenticatorData()),
    publicKey: toBase64(response.getPublicKey() as ArrayBuffer),
    algorithm: response.getPublicKeyAlgorithm() as (typeof ALGORITHM_NUMBERS)[number],
  };
}

export async function signWithPasskey(): Promise<InputOf<'unlockWithPasskey'>> {
  const { challenge, known } = await begin();
  const publicKey: PublicKeyCredentialRequestOptions = {
    challenge,
    rpId: RELYING_PARTY,
    allowCredentials: known,
    userVerification: 'required',
  };
  const credential = (await navigator.credentials.get({ publicKey }).catch(explain)) as PublicKeyCredential;
  const response = credential.response as AuthenticatorAssertionResponse;
  return {
    id: toBase64(credential.rawId),
    clientData: toBase64(response.clientDataJSON),
    authenticatorData: toBase64(response.authenticatorData),
    signature: toBase64(response.signature),
  };
}
