import { type Command, Option } from 'commander';
import { LOCAL_FIREFOX_PACKAGE } from '../../rollout/browser-policies';
import { TARGETS, type Target } from '../../rollout/target-names';
import { outOption, writeOutput } from '../shared/output';
import { baseUrlOption } from '../shared/rollout-options';

interface PolicyOptions {
  for: Target;
  id?: string;
  baseUrl?: string;
  forceInstall: boolean;
  harden?: boolean;
  out?: string;
}

/** What the administrator would otherwise learn only when nothing happens on the fleet. */
function caveat({ for: target, id, baseUrl, forceInstall, harden }: PolicyOptions): string | undefined {
  if (target === 'google-admin') {
    return baseUrl || harden
      ? 'this holds only the settings: set installation and hardening in the console'
      : undefined;
  }
  if (!forceInstall) return undefined;
  if (target === 'firefox') {
    if (!baseUrl) return `without --base-url, Firefox installs from ${LOCAL_FIREFOX_PACKAGE}`;
    return id ? undefined : 'this is for the default ID: if you packed with --firefox-id, give that as --id';
  }
  if (!id) {
    return 'no package has the default ID: give the --id that "stillyou pack" prints, or --no-force-install for the unpacked build';
  }
  return baseUrl ? undefined : "without --base-url, the browser looks for this ID in its maker's store";
}

async function writePolicy(file: string, options: PolicyOptions): Promise<void> {
  const [{ extensionId }, { readSettingsFile }, { policyFile }] = await Promise.all([
    import('../../rollout/identity'),
    import('../../rollout/settings-file'),
    import('../../rollout/targets'),
  ]);
  const { for: target, baseUrl, forceInstall, harden = false } = options;
  const id = extensionId(target === 'firefox' ? 'firefox' : 'chrome', options.id);
  const settings = await readSettingsFile(file);
  await writeOutput(options.out, policyFile(target, { settings, id, baseUrl, forceInstall, harden }));
  const note = caveat(options);
  if (note) console.error(`stillyou: note: ${note}`);
}

export function register(program: Command): void {
  program
    .command('policy')
    .description("check a settings file, and write it as a browser's policy")
    .argument('<settings>', 'a JSON object of settings to enforce, and of others under "recommended"')
    .addOption(new Option('--for <target>', 'who reads the policy').choices(TARGETS).makeOptionMandatory())
    .option('--id <id>', "the extension's ID (default: that of the build in dist)")
    .addOption(baseUrlOption())
    .option('--harden', 'also close private windows, guest mode and developer tools')
    .option('--no-force-install', 'write the settings for an extension that is installed some other way')
    .addOption(outOption('the policy'))
    .addHelpText(
      'after',
      `
docs/settings.md lists the settings.

Examples:
  echo '{"response": "lock", "recommended": {"sensitivity": "strict"}}' > settings.json
  stillyou policy settings.json --for chrome-linux --no-force-install --out stillyou.json
  stillyou policy settings.json --for firefox --id stillyou@example.com \\
    --base-url https://apps.example.com/stillyou --harden --out policies.json`,
    )
    .action(writePolicy);
}
