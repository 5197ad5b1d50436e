import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  SIMULATED_OWNER,
  SIMULATED_PARTNER,
  SIMULATED_STRANGER,
  simulateTyping,
} from '../../src/engine/simulation/simulated-typist';
import { formatLog } from '../../src/lab/logs/write-log';
import { useCli } from '../support/cli';

const cli = useCli();
const HOSTILE = '=1+1<script>alert("x")</script>';
const TYPISTS = { [HOSTILE]: SIMULATED_OWNER, '007': SIMULATED_STRANGER, guest: SIMULATED_PARTNER };
const LOGS = ['--enrol', 'known.csv', '--probe', 'unknown.csv'];
const rowsOf = (csv: string): any[] => parse(csv, { columns: true });

function writeLog(file: string, names: string[], keys: number) {
  const people = names.map((name) => ({
    name,
    sessions: [{ name: '1', typing: simulateTyping(TYPISTS[name], keys, keys) }],
  }));
  cli.write(file, [...formatLog(people)].join(''));
}

beforeAll(() => {
  writeLog('known.csv', [HOSTILE, '007'], 2000);
  writeLog('unknown.csv', ['007', 'guest'], 200);
  cli.write('unknown.csv', `${cli.read('unknown.csv')}idle,1,ShiftLeft,0,\n`);
});

describe('score', () => {
  test('writes every pair, with names as text and nothing where there is no evidence', () => {
    expect(cli.run('score', ...LOGS, '--method', 'bayesian', '--out', 'scores.csv')).toMatchObject({
      status: 0,
      stdout: '',
      stderr: '',
    });
    const rows = rowsOf(cli.read('scores.csv'));
    expect(Object.keys(rows[0])).toEqual(['profile', 'person', 'session', 'score']);
    expect(rows.map(({ profile, person }) => [profile, person])).toEqual(
      ['007', `'${HOSTILE}`].flatMap((profile) =>
        ['007', 'guest', 'idle'].map((person) => [profile, person]),
      ),
    );
    const [own, guest, idle, other] = rows.map(({ score }) => score);
    expect([own, idle]).toEqual([expect.stringMatching(/^-0\.\d+$/), '']);
    expect(Number(own)).toBeGreaterThan(Math.max(guest, other));
  });

  test('gives a pair the same score whoever else is in the files, on one thread or several', () => {
    const alone = rowsOf(cli.run('score', ...LOGS).stdout);
    const crowd = [
      { name: 'crowd', sessions: [{ name: '1', typing: simulateTyping(SIMULATED_PARTNER, 17_000) }] },
    ];
    cli.write('many.csv', cli.read('known.csv') + [...formatLog(crowd)].join(''));
    const among = rowsOf(
      cli.run('score', '--enrol', 'many.csv', '--probe', 'unknown.csv', '--method', 'learned').stdout,
    );
    expect(alone).toHaveLength(6);
    expect(among.filter(({ profile }) => profile !== 'crowd')).toEqual(alone);
  });

  test('stops quietly when its reader has gone', async () => {
    const child = spawn(process.execPath, [cli.program, 'score', ...LOGS], { cwd: cli.folder });
    child.stdout.destroy();
    const [[status], complaints] = await Promise.all([once(child, 'exit'), child.stderr.toArray()]);
    expect([status, complaints]).toEqual([0, []]);
  });
});

describe('a failure', () => {
  test.each([
    [['score', '--enrol', 'known.csv'], 2, '--probe'],
    [['score', ...LOGS, '--method', 'guess'], 2, 'Allowed choices are learned'],
    [['score', ...LOGS, '--alpha', '2'], 2, '--alpha needs --method bayesian'],
    [['score', ...LOGS, '--method', 'bayesian', '--alpha', '2000'], 2, 'at most 10'],
    [['evaluate', 'aalto', '--protocol', 'takeover'], 2, 'too short'],
    [
      ['score', '--enrol', 'absent.csv', '--probe', 'unknown.csv'],
      1,
      'stillyou: absent.csv: no such file or directory\n',
    ],
    [['score', ...LOGS, '--out', 'absent/x.csv'], 1, 'there is no folder absent'],
    [['score', ...LOGS, '--out', 'absent/'], 1, 'there is no folder absent'],
    [['score', ...LOGS, '--out', ''], 2, '--out is empty'],
    [['evaluate', 'log', '--from', 'profile.csv', '--data', '.'], 1, '--data would replace a file'],
    [['score', ...LOGS, '--out', './known.csv'], 1, 'would replace a file'],
    [['score', ...LOGS, '--out', '.'], 1, '.: this is a folder, not a file'],
    [['score', '--enrol', '-', '--probe', '-'], 2, 'only one log can come from standard input'],
    [['policy', '.', '--for', 'firefox'], 1, '.: this is a folder, not a file'],
    [['evaluate', 'cmu', '--data', 'known.csv'], 1, 'known.csv: this is a file, not a folder'],
    [['evaluate', 'cmu', '--report', 'new.html', '--out', './new.html'], 1, 'would replace a file'],
    [['evaluate', 'log', '--from', 'unknown.csv'], 1, 'measuring needs two people'],
  ])('of %j exits with %i', (args, status, message) => {
    expect(cli.run(...args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
  });

  test('midway leaves the old output as it was, and sends nothing down a pipe', () => {
    mkdirSync(join(cli.folder, 'essays'));
    cli.write('essays/1.csv', `DownTime,UpTime,DownEvent\n${'1,90,a\n'.repeat(10_000)}`);
    cli.write('essays/2.csv', 'DownTime,UpTime,DownEvent\nsoon,2,a');
    cli.write('old.csv', 'old');
    const before = readdirSync(cli.folder);
    expect(cli.run('import', 'klicke', 'essays', '--out', 'old.csv')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('2.csv:2:'),
    });
    expect([cli.read('old.csv'), readdirSync(cli.folder)]).toEqual(['old', before]);
    expect(cli.run('import', 'klicke', 'essays', '--out', '-')).toMatchObject({ status: 1, stdout: '' });
  });
});

test('import writes a typing log', () => {
  cli.write('12.csv', 'DownTime,UpTime,DownEvent\n5,5,Shift\n20,90,A');
  expect(cli.run('import', 'klicke', '12.csv').stdout).toBe(
    'person,session,code,down,up\n12,1,ShiftLeft,5,\n12,1,KeyA,20,90\n',
  );
});

test.each(['exhaustive', 'clusters'])('identify names the typist or none of them, by %s search', (search) => {
  const rows = rowsOf(cli.run('identify', ...LOGS, '--method', 'probability', '--search', search).stdout);
  expect(rows.map(({ person, answer, rank }) => `${person} ${answer} ${rank}`)).toEqual([
    '007 identified 1',
    '007 identified 2',
    'guest none of them 1',
    'guest none of them 2',
    'idle no evidence ',
  ]);
  expect(rows[0].profile).toBe('007');
});

test('identify names nobody from a few keys, unless given a threshold', () => {
  writeLog('word.csv', ['guest'], 5);
  const command = ['identify', '--enrol', 'known.csv', '--probe', 'word.csv', '--method', 'itad'];
  const answer = (...flags: string[]) => rowsOf(cli.run(...command, ...flags).stdout)[0].answer;
  expect([answer(), answer('--threshold', '0')]).toEqual(['too short', 'identified']);
});

describe('evaluate', () => {
  const EVALUATE = ['evaluate', 'log', '--from', 'known.csv', '--method', 'itad'];

  test('prints tables', () => {
    expect(cli.run(...EVALUATE).stdout).toMatch(/Verification.*\n.*\n.*\nitad +0\.00 \(0\.00–0\.00\)/);
  });

  test('still gives the results when the report cannot be written', () => {
    mkdirSync(join(cli.folder, 'blocked/profile.csv'), { recursive: true });
    expect(cli.run(...EVALUATE, '--data', 'blocked')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Verification'),
      stderr: expect.stringContaining('profile.csv'),
    });
  });

  test('writes JSON, a self-contained report in which names stay text, and its data', () => {
    const { stdout } = cli.run(
      ...EVALUATE,
      'umphress-williams',
      '--json',
      '--report',
      'report.html',
      '--data',
      'data',
    );
    expect(JSON.parse(stdout)).toMatchObject({
      people: 2,
      identification: [{ method: 'itad', rankedFirst: { value: 1, low: 1, high: 1 } }, {}],
      takeover: [{ method: 'umphress-williams' }],
    });
    const page = cli.read('report.html');
    expect(page).toContain('=1+1&lt;script>');
    expect(page).not.toMatch(/<script|NaN|undefined|(src|href)="(?!data:)/);
    const figures = ['clusters', 'confidence-matrix', 'covariances', 'det-curves', 'profile', 'takeover'];
    expect(readdirSync(join(cli.folder, 'data')).sort()).toEqual(figures.map((id) => `${id}.csv`));
    for (const id of figures) expect(page).toContain(encodeURIComponent(cli.read(`data/${id}.csv`)));
    expect(rowsOf(cli.read('data/confidence-matrix.csv'))[1].test).toBe(`'${HOSTILE}`);
  });
});
