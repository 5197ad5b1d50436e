import * as oauth from 'oauth4webapi';
import { is } from 'valibot';
import browser from 'webextension-polyfill';
import { Refusal } from '../../messaging/request';
import type { SignInProvider } from '../../settings/company';
import { secureUrl } from '../../settings/receivers';
import { letThrough } from '../hold/pass';

const REQUEST_TIMEOUT_MS = 15_000;
const KEEP_AWAKE_MS = 10_000;

/** A token's times are whole seconds, and may come from two of the provider's machines. */
const TOKEN_TIME_SLACK_SECONDS = 2;

/** The settings allow plain HTTP only on loopback. */
const requestOptions = ({ issuer }: SignInProvider) => ({
  [oauth.allowInsecureRequests]: new URL(issuer).protocol === 'http:',
  signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
});

async function discover(provider: SignInProvider): Promise<oauth.AuthorizationServer> {
  const issuer = new URL(provider.issuer);
  return oauth.processDiscoveryResponse(
    issuer,
    await oauth.discoveryRequest(issuer, requestOptions(provider)),
  );
}

/** Shows the provider's window, and returns the address at which it ended. */
async function showSignIn(url: URL, { issuer, otherOrigins = [] }: SignInProvider): Promise<URL> {
  const origins = [url.origin, issuer, browser.identity.getRedirectURL(), ...otherOrigins];
  // A browser may stop a worker that only waits, and a second factor takes its time.
  const keepingAwake = setInterval(() => browser.runtime.getPlatformInfo(), KEEP_AWAKE_MS);
  const show = () =>
    browser.identity.launchWebAuthFlow({ url: url.href, interactive: true }).catch(() => {
      throw new Refusal('errorSignInUnfinished');
    });
  return new URL(await letThrough(origins, show).finally(() => clearInterval(keepingAwake)));
}

/** The authorization code flow with PKCE. The library checks state, issuer, audience, nonce and signature. */
async function obtainIdToken(provider: SignInProvider): Promise<oauth.IDToken | undefined> {
  const server = await discover(provider);
  if (!is(secureUrl, server.authorization_endpoint)) throw new Error('its sign-in page is not on HTTPS');
  const client = { client_id: provider.clientId };
  const redirectUri = browser.identity.getRedirectURL();
  const [verifier, state, nonce] = [
    oauth.generateRandomCodeVerifier(),
    oauth.generateRandomState(),
    oauth.generateRandomNonce(),
  ];

  const url = new URL(server.authorization_endpoint);
  const query = {
    ...client,
    redirect_uri: redirectUri,
    response_type: 'code',
    scope: 'openid',
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
    state,
    nonce,
    prompt: 'login',
    max_age: '0',
    acr_values: provider.requiredAcr?.join(' '),
  };
  for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);

  const answer = oauth.validateAuthResponse(server, client, await showSignIn(url, provider), state);
  const options = requestOptions(provider);
  const response = await oauth.authorizationCodeGrantRequest(
    server,
    client,
    oauth.None(),
    answer,
    redirectUri,
    verifier,
    options,
  );
  const tokens = await oauth.processAuthorizationCodeResponse(server, client, response, {
    expectedNonce: nonce,
  });
  await oauth.validateApplicationLevelSignature(server, response, options);
  return oauth.getValidatedIdTokenClaims(tokens);
}

function refuse(error: unknown): never {
  if (error instanceof Refusal) throw error;
  const fromProvider =
    error instanceof oauth.AuthorizationResponseError || error instanceof oauth.ResponseBodyError;
  throw new Refusal('errorSignInFailed', fromProvider ? error.error : (error as Error).message);
}

function isStrongEnough(
  { acr, amr }: oauth.IDToken,
  { requiredAcr = [], requiredAmr = [] }: SignInProvider,
): boolean {
  const hasAcr = requiredAcr.length === 0 || requiredAcr.some((value) => value === acr);
  return hasAcr && requiredAmr.every((value) => Array.isArray(amr) && amr.includes(value));
}

/**
 * The subject who has just signed in. Null if the provider took a live session's word for it, or
 * the sign-in was weaker than policy asks. Throws a `Refusal` if there was no sign-in at all.
 */
export async function signIn(provider: SignInProvider): Promise<string | null> {
  const startedAt = performance.now();
  const token = await obtainIdToken(provider).catch(refuse);
  if (token?.auth_time === undefined) throw new Refusal('errorSignInFailed', 'the ID token has no auth_time');
  // Both times are the provider's, so this device's clock cannot make an old sign-in look new.
  const isFresh =
    token.iat - token.auth_time <= (performance.now() - startedAt) / 1000 + TOKEN_TIME_SLACK_SECONDS;
  return isFresh && isStrongEnough(token, provider) ? token.sub : null;
}
