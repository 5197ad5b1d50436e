import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import type { CorpusName } from '../../../src/lab/corpora/corpora';
import { readCorpus } from '../../../src/lab/corpora/read-corpus';

/** Reads made-up files, and gives each session as "code down up" lines. */
function read(corpus: CorpusName, files: Record<string, string[]>) {
  const folder = mkdtempSync(join(tmpdir(), 'corpus-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, lines] of Object.entries(files)) {
    const bytes = Buffer.from(lines.join('\r\n'), 'latin1');
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), name.endsWith('.gz') ? gzipSync(bytes) : bytes);
  }
  return Object.fromEntries(
    [...readCorpus(corpus, folder)].flatMap((person) =>
      person.sessions.map(({ name, typing }) => [
        `${person.name}/${name}`,
        typing.map(({ code, down, up }) => `${code} ${down} ${up}`),
      ]),
    ),
  );
}

test('KLiCKe: merges auto-repeat and held modifiers, and drops clicks', () => {
  const rows = [
    '1,9,Leftclick',
    '100,100,Shift',
    '130,130,Shift',
    '150,220,Q',
    '300,800,Backspace',
    '801,830,Backspace',
    '900,950,Backspace',
    '1000,1050,","',
  ];
  expect(read('klicke', { '7.csv.gz': ['DownTime,UpTime,DownEvent', ...rows] })).toEqual({
    '7/1': [
      'ShiftLeft 100 null',
      'KeyQ 150 220',
      'Backspace 300 830',
      'Backspace 900 950',
      'Comma 1000 1050',
    ],
  });
});

test('KLiCKe: reads more columns, and quotes and backslashes however escaped', () => {
  const rows = [
    '"","DownTime","UpTime","DownEvent","TextChange"',
    String.raw`"1",10,20,"\"","\""`,
    String.raw`"2",30,40,"\","\"`,
    '"3",50,60,"Enter","two\nlines"',
    '"4",70,80,"""",""""',
  ];
  expect(read('klicke', { 'csv/7.csv': rows })).toEqual({
    '7/1': ['Quote 10 20', 'Backslash 30 40', 'Enter 50 60', 'Quote 70 80'],
  });
});

test('Aalto: uses key codes, orders by press, and survives bad rows', () => {
  const rows = [
    'PARTICIPANT_ID TEST_SECTION_ID SENTENCE PRESS_TIME RELEASE_TIME LETTER KEYCODE',
    '5 1e+05 "café 2e+03 2080  59',
    '5 1e+05 "café 1000 990 - 173',
    '5 1e+05 "café 3000 3050 ',
    '5 99 x 10 20 ; 186',
  ].map((row) => row.replaceAll(' ', '\t'));
  expect(read('aalto', { 'files/5_keystrokes.txt': rows, 'files/metadata_participants.txt': ['x'] })).toEqual(
    {
      '5/99': ['Semicolon 10 20'],
      '5/100000': ['Minus 1000 null', 'Semicolon 2000 2080'],
    },
  );
});

test('BB-MAS: pairs presses with releases, through changes of case, repeats and losses', () => {
  const rows = [
    'A,0,0',
    'a,1,90',
    'LEFT,0,200',
    'LEFT,0,900',
    'LEFT,0,1600',
    'LEFT,1,1650',
    'b,0,2000',
    'b,0,3200',
    'b,1,3250',
    'c,1,3300',
  ];
  expect(
    read('bbmas', { 'User3.csv': ['EID,key,direction,time', ...rows.map((row, id) => `${id},${row}`)] }),
  ).toEqual({
    'User3/1': ['KeyA 0 90', 'ArrowLeft 200 1650', 'KeyB 2000 null', 'KeyB 3200 3250'],
  });
});

test("BB-MAS: reads the full data set's desktop files, with dates", () => {
  const rows = [
    '"EID","key","direction","time"',
    '"0","SPACE","0","1970-01-01 00:00:01.250"',
    '"1","SPACE","1","1970-01-01 00:00:01.300"',
  ];
  expect(read('bbmas', { '3/3_Desktop_Keyboard.csv': rows, '3/3_Mouse_Move.csv': ['x'] })).toEqual({
    '3/1': ['Space 1250 1300'],
  });
});

test('IKDD: walks every digraph once, the same way each time', () => {
  const files = {
    'any_ks&dl_user004_(2).txt': [
      'user004_(2),x,y',
      '65-0,70',
      '66-0,80',
      '65-66,100,110,-5',
      '66-65,200',
      '67-65,300',
    ],
  };
  const sessions = read('ikdd', files);
  expect(read('ikdd', files)).toEqual(sessions);
  const keys = sessions['user004/2'].map((line) => line.split(' '));
  const steps = keys
    .slice(1)
    .map(([code, down], at) => `${keys[at][0]} ${code} ${Number(down) - Number(keys[at][1])}`);
  expect(steps.filter((step) => !step.endsWith(' 5000')).sort()).toEqual([
    'KeyA KeyB 100',
    'KeyA KeyB 110',
    'KeyB KeyA 200',
    'KeyC KeyA 300',
  ]);
  expect(new Set(keys.map(([code, down, up]) => `${code} ${Number(up) - Number(down)}`))).toEqual(
    new Set(['KeyA 70', 'KeyB 80', 'KeyC NaN']),
  );
});

test('CMU: makes each repetition a session', () => {
  const labels = 'period t i e five Shift.r o a n l Return'.split(' ');
  const columns = labels.flatMap((label, at) =>
    at === 0 ? [`H.${label}`] : [`DD.${labels[at - 1]}.${label}`, `H.${label}`],
  );
  const row = `s9,${columns.map((column) => (column.startsWith('H') ? 0.0801 : 0.2))}`;
  const sessions = read('cmu', { 'DSL-StrongPasswordData.csv': [`subject,${columns}`, row, row] });
  expect(Object.keys(sessions)).toEqual(['s9/1', 's9/2']);
  expect([sessions['s9/2'][4], sessions['s9/2'][10]]).toEqual(['Digit5 800 880.1', 'Enter 2000 2080.1']);
});

test.each<[Record<string, string[]>, string]>([
  [{ '7.csv': ['DownTime,UpTime,DownEvent', '1,2,a', 'x,4,b'] }, '7.csv:3: "x" is not a time'],
  [{ '7.csv': ['a,b'] }, '7.csv:1: the header has no DownTime column'],
  [{ 'notes.txt': [] }, 'no klicke files, which are named like'],
  [
    { 'a/7.csv': ['DownTime,UpTime,DownEvent', '1,2,a'], 'b/7.csv': ['DownTime,UpTime,DownEvent', '1,2,a'] },
    'two files hold session 1 of 7',
  ],
])('refuses %j', (files, message) => expect(() => read('klicke', files)).toThrow(message));

test('spaces around values, blank rows and "0.0" read like the published file', () => {
  expect(read('bbmas', { 'User1.csv': ['key, direction, time', 't, 0.0, 5', '   ', 't, 1.0, 90'] })).toEqual({
    'User1/1': ['KeyT 5 90'],
  });
  expect(
    read('klicke', { '7.csv': ['DownTime,UpTime,DownEvent', '  ', '1,9, Backspace', '20,29, '] }),
  ).toEqual({
    '7/1': ['Backspace 1 9', 'Space 20 29'],
  });
});

test('a corpus without keystrokes is refused', () => {
  expect(() => read('klicke', { '7.csv': ['DownTime,UpTime,DownEvent'] })).toThrow('hold no keystrokes');
});
