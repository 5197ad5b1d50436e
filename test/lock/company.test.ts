import { afterAll, afterEach, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { browser, freshInstall, stored } from '../support/fake-browser';
import { CLIENT_ID, startSignInProvider } from '../support/sign-in-provider';

const REDIRECT_URI = 'https://stillyou.chromiumapp.org/';

let provider: Awaited<ReturnType<typeof startSignInProvider>>;
let method: typeof import('../../src/lock/methods/company');
let cookies: Map<string, string>;

/** The person in the sign-in window, who fills in the form with `login` if they are asked to. */
function atTheWindow(login: Record<string, string>, changeQuery = (_: URLSearchParams) => {}) {
  browser.identity.launchWebAuthFlow = async ({ url: start }) => {
    let url = new URL(start);
    changeQuery(url.searchParams);
    while (url.origin === provider.issuer) {
      if (url.pathname.startsWith('/interaction/')) url.search = `${new URLSearchParams(login)}`;
      const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
      const { headers } = await fetch(url, { redirect: 'manual', headers: { cookie } });
      for (const line of headers.getSetCookie()) cookies.set(...(line.split(/[=;]/, 2) as [string, string]));
      url = new URL(headers.get('location')!, url);
    }
    return url.href;
  };
}

async function setProvider(changes = {}) {
  stored.managed = { companySignIn: { issuer: provider.issuer, clientId: CLIENT_ID, ...changes } };
  await browser.storage.onChanged.fire({}, 'managed');
}

const unlocks = () => method.company.accepts(undefined);

beforeAll(async () => {
  provider = await startSignInProvider(REDIRECT_URI);
});
afterAll(() => provider.close());
afterEach(() => vi.restoreAllMocks());

beforeEach(async () => {
  freshInstall();
  provider.isDown = false;
  cookies = new Map();
  browser.identity.getRedirectURL = () => REDIRECT_URI;
  method = await import('../../src/lock/methods/company');
  (await import('../../src/settings/current')).startSettings();
  await setProvider();
  // Their session at the provider is a minute old by the time of each case.
  const signedInAt = Date.now() - 60_000;
  const clock = vi.spyOn(Date, 'now').mockReturnValue(signedInAt);
  atTheWindow({ account: 'owner' });
  await method.bindCompanyAccount();
  clock.mockRestore();
});

it('takes a new sign-in to the bound account, and none to another', async () => {
  expect(await unlocks()).toBe(true);
  cookies.clear();
  atTheWindow({ account: 'colleague' });
  expect(await unlocks()).toBe(false);
});

it('asks for a login despite a live session, with PKCE', async () => {
  const seen = vi.fn();
  atTheWindow({ account: 'owner' }, (query) => seen(Object.fromEntries(query)));
  await unlocks();
  expect(seen).toHaveBeenCalledWith(
    expect.objectContaining({ prompt: 'login', max_age: '0', code_challenge_method: 'S256' }),
  );
});

it('does not take a live session, from a provider that ignores the demand for a login', async () => {
  atTheWindow({}, (query) => {
    for (const name of ['prompt', 'max_age']) query.delete(name);
  });
  expect(await unlocks()).toBe(false);
});

it.each(['nonce', 'state', 'code_challenge'])(
  'refuses the answer to a request with another %s',
  async (name) => {
    atTheWindow({ account: 'owner' }, (query) => query.set(name, 'x'.repeat(43)));
    await expect(unlocks()).rejects.toMatchObject({ code: 'errorSignInFailed' });
  },
);

it.each([
  ['iss', { iss: 'https://other.example' }],
  ['aud', { aud: 'another-app' }],
  ['signature', { sub: 'owner' }],
])('refuses an ID token with the wrong %s', async (fault, claims) => {
  const realFetch = fetch;
  vi.spyOn(globalThis, 'fetch').mockImplementation(async (url, options) => {
    const response = await realFetch(url, options);
    if (!`${url}`.endsWith('/token')) return response;
    const tokens = await response.json();
    const [header, body, signature] = tokens.id_token.split('.');
    const changed = JSON.stringify({ ...JSON.parse(Buffer.from(body, 'base64url').toString()), ...claims });
    return Response.json({
      ...tokens,
      id_token: [header, Buffer.from(changed).toString('base64url'), signature].join('.'),
    });
  });
  cookies.clear();
  atTheWindow({ account: 'colleague' });
  await expect(unlocks()).rejects.toThrow(fault);
});

it.each([
  [{ requiredAmr: ['pwd', 'otp'] }, { amr: 'pwd' }, { amr: 'otp pwd' }],
  [{ requiredAcr: ['strong'] }, { acr: 'basic' }, { acr: 'strong' }],
])('holds a sign-in to %j', async (requirement, weak, strong) => {
  await setProvider(requirement);
  atTheWindow({ account: 'owner', ...weak });
  expect(await unlocks()).toBe(false);
  await expect(method.bindCompanyAccount()).rejects.toMatchObject({ code: 'errorSignInWeak' });
  atTheWindow({ account: 'owner', ...strong });
  expect(await unlocks()).toBe(true);
});

it('counts neither an outage nor a closed window as an attempt', async () => {
  browser.identity.launchWebAuthFlow = () => Promise.reject(new Error('The user did not approve access.'));
  await expect(unlocks()).rejects.toMatchObject({ code: 'errorSignInUnfinished' });
  provider.isDown = true;
  await expect(unlocks()).rejects.toMatchObject({ code: 'errorSignInFailed' });
});

it('brings an open sign-in to the front rather than starting another, and lets it finish', async () => {
  const signIn = browser.identity.launchWebAuthFlow;
  let finish: () => void;
  browser.identity.launchWebAuthFlow = vi.fn(async (details) => {
    browser.windows.getAll.mockResolvedValue([{ id: 7, type: 'popup', tabs: [{ url: details.url }] }]);
    await new Promise<void>((resolve) => (finish = resolve));
    return signIn(details);
  });
  const first = unlocks();
  await vi.waitFor(() => expect(finish).toBeDefined(), 20_000);

  await expect(unlocks()).rejects.toMatchObject({ code: 'companyWaiting' });
  expect(browser.windows.update).toHaveBeenCalledWith(7, { focused: true });
  expect(browser.declarativeNetRequest.updateSessionRules.mock.lastCall[0].addRules).toHaveLength(1);
  finish!();
  expect(await first).toBe(true);
});

it('must be linked again at another issuer', async () => {
  await setProvider({ issuer: `${provider.issuer}/other` });
  expect(await method.company.isSetUp()).toBe(false);
});
