import manifest from '../../manifest.json' with { type: 'json' };
import { UserError } from '../node/user-error';
import { chromeIdOf } from './crx';

/** The IDs of the builds in `dist`. A package that a company signs has its own. */
const IDS = {
  chrome: {
    built: chromeIdOf(Buffer.from(manifest.key, 'base64')),
    form: /^[a-p]{32}$/,
    allowed: 'a Chrome extension ID is 32 letters from a to p',
  },
  firefox: {
    built: manifest.browser_specific_settings.gecko.id,
    form: /^([\w.-]*@[\w.-]+|\{[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\})$/i,
    allowed: 'a Firefox extension ID looks like stillyou@example.com, or is a UUID in braces',
  },
};

export function extensionId(browser: keyof typeof IDS, given?: string): string {
  const { built, form, allowed } = IDS[browser];
  if (given !== undefined && !form.test(given)) throw new UserError(`${JSON.stringify(given)}: ${allowed}`);
  return given ?? built;
}
