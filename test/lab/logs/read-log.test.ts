import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { csvField } from '../../../src/bytes/csv';
import { parseLog } from '../../../src/lab/logs/read-log';
import { formatLog } from '../../../src/lab/logs/write-log';
import { UserError } from '../../../src/node/user-error';

const HEADER = 'person,session,code,down,up\n';
const CLEAN = `${HEADER}Zoë,1,KeyA,1000.5,1080\nZoë,1,KeyB,1200,\n`;
const parse = (content: string | Buffer) => parseLog(Buffer.from(content), 'log.csv');

describe('reads a log saved with', () => {
  const typing = [
    { code: 'KeyA', down: 1000.5, up: 1080 },
    { code: 'KeyB', down: 1200, up: null },
  ];
  test.each<[string, string | Buffer]>([
    ['nothing unusual', CLEAN],
    ['a BOM and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    ['CR alone', CLEAN.replaceAll('\n', '\r')],
    ['semicolons and decimal commas', CLEAN.replaceAll(',', ';').replace('.', ',')],
    ['quoted decimal commas', CLEAN.replace('1000.5', '"1000,5"')],
    ['tabs in UTF-16', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
    [
      'a title and empty rows',
      `Typing "March"; all,,,,\n\n${CLEAN.replace('\nZoë,1,KeyB', '\n,,,,\n\nZoë,1,KeyB')}\n`,
    ],
    [
      'other case, order and columns',
      '"Up",Note, DOWN ,Code,Session,Person\n1080,"a,\nb",1000.5,KEYA,1,Zoë\n,,1200,keyb,1, Zoë\n',
    ],
    [
      'rows out of order, and a second header',
      `${HEADER}Zoë,1,KeyB,1200,\n${HEADER}Zoë,1,KeyA,1000.5,1080,,`,
    ],
    ['spaces around quoted fields', CLEAN.replaceAll(',KeyA,', ', "KeyA", ')],
    [
      'tabs around empty fields',
      'up\tdown\tnote\tcode\tsession\tperson\n1080\t1000.5\t\tKeyA\t1\tZoë\n\t1200\t\tKeyB\t1\tZoë',
    ],
    ['gzip', gzipSync(CLEAN)],
  ])('%s', async (_, content) => {
    expect(await parse(content)).toEqual([{ name: 'Zoë', sessions: [{ name: '1', typing }] }]);
  });
});

test('orders sessions by name, and numbers by value', async () => {
  const names = ['-1', '1.25', '1.5', '2', '10', 'day 2', 'day 10'];
  const [{ sessions }] = await parse(
    HEADER +
      names
        .toReversed()
        .map((name) => `a,${name},KeyA,0,1\n`)
        .join(''),
  );
  expect(sessions.map(({ name }) => name)).toEqual(names);
});

test('takes three decimals as such once another time shows the decimal mark', async () => {
  const [{ sessions }] = await parse('person;session;code;down;up\na;1;KeyA;1,234;80,5');
  expect(sessions[0].typing[0].down).toBe(1.234);
});

test.each<[string | Buffer, string]>([
  ['', 'log.csv: the file is empty'],
  [HEADER, 'log.csv: there are no keystrokes'],
  ['a,1,KeyA,0,1', 'log.csv:1: no header found'],
  ['Title\nperson,session,key,down,up', 'log.csv:2: the header lacks code'],
  ['person,session,code,down,up,Up', 'log.csv:1: the header has two up columns'],
  [`Title\n${CLEAN}\na,1,KeyA,soon,`, 'log.csv:6: down is "soon", not a time'],
  [`${HEADER}"a\r\nb",1,KeyA,0,1\na,1,KeyA,,`, 'log.csv:4: down is "", not a time'],
  [`${HEADER}a,1,KeyA,0x10,`, 'log.csv:2: down is "0x10"'],
  [`${HEADER}a,1,KeyA,0,1e999`, 'log.csv:2: up is "1e999"'],
  [`${HEADER}a,1,KeyA,0,NA`, 'or leave it empty if it is unknown'],
  [`${HEADER}a,1,KeyA,90,80`, 'log.csv:2: up (80) is before down (90)'],
  [`${HEADER}a,1,x,0,1`, 'log.csv:2: code is "x", not a KeyboardEvent.code'],
  [`${HEADER},1,KeyA,0,1`, 'log.csv:2: person is empty'],
  [`${HEADER}a,1,KeyA,12`, 'log.csv:2: the header has 5 fields and this row has 4'],
  [`${HEADER}a,1,KeyA,10,5,20,5`, 'log.csv:2: the header has 5 fields and this row has 7'],
  [`${CLEAN}"a,1,KeyA,0,1\na,1,KeyA,5,6`, 'log.csv:4: a quote is never closed'],
  [`${HEADER}a,1,KeyA,"1,234","1,300"`, 'log.csv:2: down is "1,234", which may have decimals or thousands'],
  ['person;session;code;down;up\na;1;KeyA;1.234;', 'may have decimals or thousands'],
  [
    `${HEADER}a,1,KeyA,1.47197E+12,1.47197E+12`,
    'log.csv:2: down is "1.47197E+12", which has lost its last digits',
  ],
  [Buffer.from(CLEAN, 'latin1'), 'which is not UTF-8'],
  [gzipSync(CLEAN).subarray(0, 30), 'log.csv: the gzip data is damaged'],
  ['PK\x03\x04', 'log.csv: this is a workbook'],
])('refuses %j', async (content, message) => {
  await expect(parse(content)).rejects.toThrow(message);
});

test('only names that would be formulas are changed on writing', () => {
  expect(['=1+1', '@a', '-2+3', ' +a', '-2', '007', "O'Neil", 'a;=b', -0.5, null].map(csvField)).toEqual([
    "'=1+1",
    "'@a",
    "'-2+3",
    "' +a",
    '-2',
    '007',
    "O'Neil",
    '"a;=b"',
    '-0.5',
    '',
  ]);
});

describe('properties', () => {
  const name = fc
    .string({ unit: fc.constantFrom(...'aé1,;"\n=-@ '), minLength: 1 })
    .filter((text) => text === text.trim());
  const key = fc
    .record({
      code: fc.constantFrom('KeyA', 'KeyB', 'ShiftLeft'),
      down: fc.integer({ min: -5, max: 5 }),
      hold: fc.option(fc.nat(9)),
    })
    .map(({ code, down, hold }) => ({ code, down: down / 4, up: hold === null ? null : down / 4 + hold }));
  const logOf = (name: string, typing: any[]) =>
    [...formatLog([{ name, sessions: [{ name, typing }] }])].join('');

  test('what is written is read back, in one order whatever the order of the rows', () =>
    fc.assert(
      fc.asyncProperty(name, fc.array(key, { minLength: 1 }), async (name, keys) => {
        const people = await parse(logOf(name, keys));
        expect(people).toEqual([{ name, sessions: [{ name, typing: expect.arrayContaining(keys) }] }]);
        expect(await parse(logOf(name, keys.toReversed()))).toEqual(people);
      }),
    ));

  test('a damaged log gives sound keystrokes or an error that names the file', () => {
    const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('",;\r\n.e-')));
    const edits = fc.array(
      fc.record({ at: fc.nat(CLEAN.length), remove: fc.nat(3), insert: fc.array(byte, { maxLength: 3 }) }),
      { maxLength: 3 },
    );
    return fc.assert(
      fc.asyncProperty(edits, async (edits) => {
        const bytes = [...Buffer.from(CLEAN)];
        for (const { at, remove, insert } of edits) bytes.splice(at, remove, ...insert);
        const result = await parse(Buffer.from(bytes)).catch((error) => error);
        if (result instanceof UserError) return void expect(result.message).toMatch(/^log\.csv(:\d+)?: /);
        for (const { down, up } of result.flatMap((person: any) =>
          person.sessions.flatMap((session: any) => session.typing),
        )) {
          expect(Number.isFinite(down) && (up === null || up >= down)).toBe(true);
        }
      }),
      { numRuns: 1000 },
    );
  });
});
