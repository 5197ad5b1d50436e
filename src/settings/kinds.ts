import * as v from 'valibot';
import { hostNameOf } from './host-name';

/** A kind of value: how to check it, and the same in words. */
export interface Kind<Value> {
  schema: v.GenericSchema<unknown, Value>;
  /** Completes "It must be…". */
  allowed: string;
}

export const kind = <Value>(schema: v.GenericSchema<unknown, Value>, allowed: string): Kind<Value> => ({
  schema,
  allowed,
});

export const quoted = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(', ');

/** Not `toLocaleString`, whose first call would add 9 ms to every wake of the worker. */
const count = (number: number): string => String(number).replace(/\B(?=(\d{3})+$)/g, ',');

export const flag = kind(v.boolean(), 'true or false');

export const wholeNumber = (least: number, most: number): Kind<number> =>
  kind(
    v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)),
    `a whole number from ${count(least)} to ${count(most)}`,
  );

/** Neither XML nor the Windows registry can hold every character. */
const isPrintable = (text: string): boolean => !/[^\P{Cc}\t\n\r]|[\p{Cs}\uFFFE\uFFFF]/u.test(text);

export const text = (longest: number): Kind<string> =>
  kind(
    v.pipe(v.string(), v.maxLength(longest), v.check(isPrintable, 'must have no control characters')),
    `printable text of at most ${count(longest)} characters`,
  );

const option = <const Option extends string>(options: readonly Option[]) =>
  v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(options));

export const oneOf = <const Option extends string>(options: readonly Option[]): Kind<Option> =>
  kind(option(options), `one of ${quoted(options)}`);

export const someOf = <const Option extends string>(options: readonly Option[]): Kind<Option[]> =>
  kind(
    v.pipe(v.array(option(options)), v.nonEmpty(), v.maxLength(options.length)),
    `a list of one or more of ${quoted(options)}`,
  );

const MAX_SITES = 5000;

const site = v.pipe(
  v.string(),
  v.check(
    (typed) => typed.trim() === '' || hostNameOf(typed) !== undefined,
    ({ input }) => `must be a site such as "example.com", not ${JSON.stringify(input.slice(0, 60))}`,
  ),
);

export const sites = kind(
  v.pipe(
    v.array(site),
    v.maxLength(MAX_SITES),
    v.transform((typed) => [...new Set(typed.flatMap((line) => hostNameOf(line) ?? []))]),
  ),
  `a list of at most ${count(MAX_SITES)} host names or web addresses`,
);

/** The library's own messages quote the value, which may be a credential. */
function plainMessage({ expected, received }: v.BaseIssue<unknown>): string {
  if (expected === 'never') return 'is not a known field';
  return received === 'undefined' ? 'is missing' : `must be ${expected}`;
}

export type Checked<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: string };

export function check<Value>({ schema, allowed }: Kind<Value>, input: unknown): Checked<Value> {
  const result = v.safeParse(schema, input, { abortEarly: true, message: plainMessage });
  if (result.success) return { value: result.output };
  const [{ path, message, type }] = result.issues;
  const isQuoted = typeof input === 'string' && (type === 'number' || type === 'boolean');
  if (!path) return { problem: `must be ${allowed}${isQuoted ? ', without quotes' : ''}` };
  const steps = path.map(({ key }) =>
    typeof key === 'number' ? `item ${key + 1}` : JSON.stringify(String(key).slice(0, 60)),
  );
  return { problem: `${steps.join(', ')} ${message}` };
}
