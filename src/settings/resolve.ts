import { matchesSite } from '../capture/switch';
import { DEFAULTS, type SettingName, type Settings } from './declaration';
import type { Policy } from './policy';

/** Excluding the site would stop capture on one that the company protects. */
export function uncoversProtectedSite(site: string, { enforced }: Policy): boolean {
  const { protectedSites = [], excludedSites } = enforced;
  if (excludedSites) return false;
  return matchesSite(site, protectedSites) || protectedSites.some((other) => matchesSite(other, [site]));
}

/** What policy leaves the user no say in. */
const imposedBy = ({ enforced }: Policy): Partial<Settings> =>
  enforced.allowPersonalReceivers === false ? { ...enforced, personalReceivers: [] } : enforced;

export const imposedNames = (policy: Policy): SettingName[] =>
  Object.keys(imposedBy(policy)) as SettingName[];

/** The user's choices are overlaid, never overwritten, so they return when a policy is withdrawn. */
export function resolveSettings(chosen: Partial<Settings>, policy: Policy): Settings {
  const settings = { ...DEFAULTS, ...policy.recommended, ...chosen, ...imposedBy(policy) };
  const excludedSites = settings.excludedSites.filter((site) => !uncoversProtectedSite(site, policy));
  return { ...settings, excludedSites };
}
