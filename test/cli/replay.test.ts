import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { shifted } from '../../src/engine/keystroke';
import { joined } from '../../src/lab/logs/key-ranges';
import { formatLog } from '../../src/lab/logs/write-log';
import { owner, partner, stranger } from '../engine/monitor/desk';
import { useCli } from '../support/cli';

const cli = useCli();

const person = (name, ...typings) => ({
  name,
  sessions: typings.map((typing, at) => ({ name: `${at + 1}`, typing })),
});
const writeLog = (file, ...people) => cli.write(file, [...formatLog(people)].join(''));
const takeover = shifted(joined([owner(150), stranger(450)], 5000), 0.25);

function replay(enrol, typing, ...flags) {
  const { status, stdout, stderr } = cli.run('replay', '--enrol', enrol, '--typing', typing, ...flags);
  const [header, ...rows] = stdout
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  return { status, stderr, header, rows, locks: rows.filter((row) => row[3] === 'lock') };
}

beforeAll(() => {
  writeLog('enrol.csv', person('ann', owner(1400, 0)), person('bo', partner(300, 0)));
  writeLog('ann.csv', person('ann', takeover, stranger(150, 2)));
  writeLog('bo.csv', person('bo', partner(100)));
  writeLog('cy.csv', person('ann', owner(100)), person('cy', owner(100)));
});

describe('stillyou replay', () => {
  it('names the deciding keys, and learns the typing that the owner claims', () => {
    const { status, header, rows, locks } = replay('enrol.csv', 'ann.csv');
    expect([status, header.join()]).toEqual([0, 'person,session,down,event']);
    expect(rows[0]).toEqual(['ann', '1', expect.any(String), 'high']);
    expect(locks.map(([, session]) => session)).toEqual(['1']);
    expect(takeover.map(({ down }) => String(down))).toContain(locks[0][2]);
    expect(rows.at(-1)).toEqual(['ann', '2', expect.any(String), 'high']);
  });

  it('starts independent sessions afresh, and ends each at its lock', () => {
    const { rows } = replay('enrol.csv', 'ann.csv', '--independent');
    for (const name of ['1', '2']) {
      const events = rows.filter(([, session]) => session === name).map((row) => row[3]);
      expect(events.slice(events.indexOf('low'))).toEqual(['low', 'lock']);
    }
  });

  it('says when an enrolment is too short to judge by', () => {
    const { status, rows, stderr } = replay('enrol.csv', 'bo.csv');
    expect([status, rows]).toEqual([0, []]);
    expect(stderr).toMatch(/"bo" has \d+ of the 1000 keys/);
  });

  it('stops at Ctrl+C, and leaves no file', async () => {
    const names = Array.from({ length: 100 }, (_, at) => `${at}`);
    const [short, long] = [owner(10), owner(1000)];
    writeLog('short.csv', ...names.map((name) => person(name, short)));
    writeLog('long.csv', ...names.map((name) => person(name, long)));
    const flags = ['--enrol', 'short.csv', '--typing', 'long.csv', '--out', 'stopped.csv'];
    const child = spawn(process.execPath, [cli.program, 'replay', ...flags], { cwd: cli.folder });
    // Each person's short enrolment gets a warning, which shows how far the replay got.
    let warnings = '';
    child.stderr.on('data', (text) => {
      if (warnings === '') child.kill('SIGINT');
      warnings += text;
    });
    expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
    expect(warnings).not.toContain('"99"');
    expect(readdirSync(cli.folder).filter((file) => file.startsWith('stopped'))).toEqual([]);
  });

  it('refuses a person who is not enrolled, before writing anything', () => {
    const { status, rows, stderr } = replay('enrol.csv', 'cy.csv');
    expect([status, rows]).toEqual([1, []]);
    expect(stderr).toContain('"cy" is not in enrol.csv');
  });
});
