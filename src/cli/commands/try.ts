import { type Command, Option } from 'commander';
import { csvLines } from '../../bytes/csv';
import { BROWSERS, type BrowserName, defaultBrowser } from '../../driver/find-browser';
import { UserError } from '../../node/user-error';
import { loadLog } from '../shared/input';
import { enrolOption } from '../shared/options';
import { outOption, writeOutput } from '../shared/output';

interface TryOptions {
  enrol?: string;
  typing?: string;
  demo?: boolean;
  browser?: BrowserName;
  browserProfile?: string;
  out?: string;
}

const say = (line: string): void => console.error(line);

const hasDisplay = (): boolean =>
  ['darwin', 'win32'].includes(process.platform) ||
  Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

async function loadPair(enrol: string, typing: string) {
  const { pairWithOwners } = await import('../../lab/replay-rows');
  const [enrolled, typists] = [await loadLog(enrol), await loadLog(typing)];
  if (typists.length !== 1) {
    throw new UserError(
      `${typing}: holds ${typists.length} people, and try takes one; replay takes any number`,
    );
  }
  return pairWithOwners(enrolled, typists, { enrol, typing })[0];
}

async function tryOut(options: TryOptions, command: Command): Promise<void> {
  const { enrol, typing, demo, browser = defaultBrowser(), browserProfile, out } = options;
  if ((enrol === undefined) !== (typing === undefined))
    command.error('error: --enrol and --typing go together');
  const pair = enrol !== undefined && typing !== undefined ? await loadPair(enrol, typing) : undefined;
  const wantsBrowser = !pair && !demo && out === undefined;
  const interactive = wantsBrowser && hasDisplay();
  if (wantsBrowser && !interactive) say('There is no display to open a browser on, so here is the demo.');
  if (browser === 'firefox' && !interactive)
    say('Firefox takes keys in real time, so this lasts some minutes.');

  const [{ Session }, { runDemo, runForUser, runLogs }, { TRY_PASSWORD }, { REPLAY_COLUMNS }] =
    await Promise.all([
      import('../../driver/session'),
      import('../../driver/try/runs'),
      import('../../driver/try/prepare'),
      import('../../lab/replay-rows'),
    ]);
  const session = await Session.start(browser, {
    profile: browserProfile,
    interactive,
    headless: !interactive,
  });
  try {
    if (interactive) return await runForUser(session, say);
    const rows = await (pair ? runLogs(session, pair.owner, pair.typist, say) : runDemo(session, say));
    if (browserProfile) say(`The unlock password in ${browserProfile} is "${TRY_PASSWORD}".`);
    await writeOutput(out, csvLines(REPLAY_COLUMNS, rows));
  } finally {
    await session.close();
  }
}

export function register(program: Command): void {
  program
    .command('try')
    .description('open a browser with the extension in it, or type logs into one')
    .addOption(enrolOption().makeOptionMandatory(false))
    .option('--typing <file>', "one person's typing log, to type against the profile of the same name")
    .addOption(new Option('--demo', 'type as two simulated typists').conflicts(['enrol', 'typing']))
    .addOption(
      new Option(
        '--browser <name>',
        'which browser (default: chrome, unless only firefox is installed)',
      ).choices(BROWSERS),
    )
    .option('--browser-profile <folder>', 'browser profile to use and keep (default: a throwaway one)')
    .addOption(outOption('the events'))
    .addHelpText(
      'after',
      `
With no logs it opens a browser for you to use, or runs the demo where there is no display.
With logs it consents, enrols and turns locking on through the extension's pages, types into a web page
up to the first lock, and writes person,session,down,event as replay does. Chrome takes seconds. Firefox
takes keys in real time, with long pauses cut short, so its verdicts can differ a little from replay's.

The browser comes from STILLYOU_CHROME or STILLYOU_FIREFOX, or from PATH, or is installed with apt-get.

Examples:
  stillyou try
  stillyou try --demo
  stillyou try --enrol known.csv --typing later.csv --browser firefox --out events.csv`,
    )
    .action(tryOut);
}
