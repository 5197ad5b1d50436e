import * as v from 'valibot';
import { createSignal } from '../async/signal';
import { announceChange } from '../messaging/changes';
import { Refusal } from '../messaging/request';
import { erasing } from '../storage/erase';
import { cachedRecord } from '../storage/record';
import { type SettingName, type Settings, settingNamed } from './declaration';
import { check } from './kinds';
import { currentPolicy, followPolicy, policyChanged } from './managed';
import { isObject, NO_POLICY, type Policy } from './policy';
import { imposedNames, resolveSettings, uncoversProtectedSite } from './resolve';

/** Only what the user chose, so that the rest follows the defaults and the company's recommendations. */
const chosen = cachedRecord('settings', v.custom<Partial<Settings>>(isObject), {});

export const settingsChanged = createSignal<Settings>();

let resolved: { choices: Partial<Settings>; policy: Policy | null; settings: Settings } | undefined;

/** The same object until something changes. */
export async function currentSettings(): Promise<Settings> {
  const [choices, policy] = await Promise.all([chosen.get(), currentPolicy()]);
  if (resolved?.choices !== choices || resolved.policy !== policy) {
    resolved = { choices, policy, settings: resolveSettings(choices, policy ?? NO_POLICY) };
  }
  return resolved.settings;
}

async function announce(): Promise<void> {
  await settingsChanged.emit(await currentSettings());
  announceChange();
}

function checkChange(name: string, input: unknown, policy: Policy): unknown {
  const setting = settingNamed(name);
  if (!setting) throw new Refusal('errorNotAllowed');
  if (setting.setBy === 'policy' || imposedNames(policy).includes(name as SettingName)) {
    throw new Refusal('errorManaged');
  }
  const { value, problem } = check(setting, input);
  if (problem !== undefined) throw new Refusal('errorBadRequest', problem);
  return value;
}

/** Makes all of the user's changes or, with a `Refusal`, none. */
export async function changeSettings(changes: Partial<Settings>): Promise<void> {
  const policy = (await currentPolicy()) ?? NO_POLICY;
  const checked: Partial<Settings> = Object.fromEntries(
    Object.entries(changes).map(([name, input]) => [name, checkChange(name, input, policy)]),
  );
  const protectedSite = checked.excludedSites?.find((site) => uncoversProtectedSite(site, policy));
  if (protectedSite) throw new Refusal('errorSiteIsProtected', protectedSite);
  await chosen.update((values) => ({ ...values, ...checked }));
  await announce();
}

export function startSettings(): void {
  policyChanged.listen(announce);
  erasing.listen(async () => {
    await chosen.set({});
    await announce();
  });
  followPolicy();
}
