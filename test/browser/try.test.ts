import { describe, expect, it } from 'vitest';
import { readPopup } from '../../src/driver/pages';
import { Session } from '../../src/driver/session';
import { prepare } from '../../src/driver/try/prepare';
import { typeAndWatch } from '../../src/driver/try/type-and-watch';
import { countKeys, shifted, type Typing } from '../../src/engine/keystroke';
import { lastKeys, sliceKeys } from '../../src/lab/logs/key-ranges';
import { formatLog } from '../../src/lab/logs/write-log';
import { enrolledBrowser, isLock } from '../../src/lab/replay';
import { useCli } from '../support/cli';
import { firstPeople, lacksCorpus } from '../support/corpora';
import { describeBrowsers } from './support/browsers';

const cli = useCli();
const HANDOVER_MS = 5000;

function writeLog(file: string, people: Record<string, Typing[]>): void {
  const log = Object.entries(people).map(([name, typings]) => ({
    name,
    sessions: typings.map((typing, index) => ({ name: `${index + 1}`, typing })),
  }));
  cli.write(file, [...formatLog(log)].join(''));
}

/**
 * Real people by the takeover protocol: 1,400 keys enrol, the owner types 300 more, and a stranger follows.
 * These tests compare the browser with replay, so they take pairs that replay gets right. How often it
 * does is for the lab to measure.
 */
function realPair(index: number) {
  const people = firstPeople('klicke', 24, ({ sessions }) => countKeys(sessions[0].typing) >= 2000);
  const typings = people.map(({ sessions }) => sessions[0].typing);
  for (let at = 0, found = 0; at < typings.length; at += 2) {
    const enrolment = sliceKeys(typings[at], 0, 1400);
    const later = sliceKeys(typings[at], 1400, 1700);
    const stranger = lastKeys(typings[at + 1], 600);
    const replay = enrolledBrowser([enrolment], { method: 'learned', sensitivity: 'balanced' });
    const verdict = replay.type(later, 'stop', HANDOVER_MS).findLast((event) => event.type === 'confidence');
    const lock = replay.type(stranger, 'stop', HANDOVER_MS).find(isLock);
    if (lock && verdict?.confidence === 'high' && found++ === index)
      return { enrolment, later, stranger, lock };
  }
  throw new Error('Replay gets too few of the pairs right.');
}

describe('try refuses, before it starts a browser,', () => {
  const typing = [{ code: 'KeyA', down: 0, up: 80 }];

  it.each([
    ['one log without the other', ['--enrol', 'one.csv'], 2, '--enrol and --typing go together'],
    ['logs with the demo', ['--demo', '--typing', 'one.csv'], 2, 'cannot be used with'],
    ['the typing of two people', ['--enrol', 'two.csv', '--typing', 'two.csv'], 1, 'holds 2 people'],
    [
      'a typist who is not enrolled',
      ['--enrol', 'two.csv', '--typing', 'one.csv'],
      1,
      '"c" is not in two.csv',
    ],
  ])('%s', (_title, flags, status, message) => {
    writeLog('one.csv', { c: [typing] });
    writeLog('two.csv', { a: [typing], b: [typing] });
    expect(cli.run('try', ...flags)).toMatchObject({
      status,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describeBrowsers('try', () => {
  it('runs the demo to a lock, and says that it is simulated', () => {
    const { status, stdout, stderr } = cli.run('try', '--demo');
    expect(stderr).toMatch(/simulated.*High confidence.*Locked/s);
    expect(stdout).toMatch(
      /^person,session,down,event\n.*simulated owner,\d+,high\n.*simulated stranger,\d+,lock\n$/s,
    );
    expect(status).toBe(0);
  });

  describe.skipIf(lacksCorpus('klicke'))('gives the verdicts of replay, to the key,', () => {
    function expectSameVerdicts(enrolment: Typing[], typing: Typing[]) {
      writeLog('enrol.csv', { owner: enrolment });
      writeLog('typing.csv', { owner: typing });
      const logs = ['--enrol', 'enrol.csv', '--typing', 'typing.csv'];
      const [untilLock] = cli.run('replay', ...logs).stdout.match(/^.*?,lock\n/s)!;
      const { stdout, stderr } = cli.run('try', ...logs);
      expect(stdout, stderr).toBe(untilLock);
    }

    it.each([1, 2])('when a stranger takes over, for real pair %i', (index) => {
      const { enrolment, later, stranger } = realPair(index);
      const handover = later.at(-1)!.down + HANDOVER_MS - stranger[0].down;
      expectSameVerdicts([enrolment], [[...later, ...shifted(stranger, handover)]]);
    });

    it('when the stranger comes the next day, after a restart', () => {
      const { enrolment, later, stranger } = realPair(3);
      expectSameVerdicts([sliceKeys(enrolment, 0, 700), sliceKeys(enrolment, 700)], [later, stranger]);
    });
  });
}, ['chrome']);

// Firefox takes about ten minutes: STILLYOU_REAL_TIME=1 npx vitest run test/browser/try.test.ts -t firefox
describeBrowsers('real typing', (name) => {
  const skip = lacksCorpus('klicke') || (name === 'firefox' && !process.env.STILLYOU_REAL_TIME);

  it.skipIf(skip)(
    'enrols one person, shows their confidence, and locks on a second',
    { timeout: 1_800_000 },
    async (test) => {
      const { enrolment, later, stranger, lock: expected } = realPair(0);
      const session = await Session.start(name);
      test.onTestFinished(() => session.close());
      await prepare(session, [enrolment]);
      const owners = await typeAndWatch(session, later, HANDOVER_MS);
      expect(owners.map(({ event }) => event)).not.toContain('lock');
      expect(await readPopup(session)).toBe('High confidence');
      const lock = (await typeAndWatch(session, stranger, HANDOVER_MS)).at(-1)!;
      expect(lock.event).toBe('lock');
      expect(await readPopup(session)).toBe('Locked');

      const keysUntil = ({ down }: { down: number }) => countKeys(stranger.filter((key) => key.down <= down));
      await test.annotate(
        `Locked after ${keysUntil(lock)} of the stranger's keys; replay, after ${keysUntil(expected)}`,
      );
      if (name === 'chrome') expect(lock.down).toBe(expected.down);
    },
  );
});
