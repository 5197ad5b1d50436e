/** A fault in what the user gave us. The command line prints its message, and no stack. */
export class UserError extends Error {
  override name = 'UserError';
}

export const errorAtLine = (file: string, line: number, cause: string): UserError =>
  new UserError(`${file}:${line}: ${cause}`);

/** A value from a file, made short and safe to print on a terminal. */
export const quoted = (value: string): string =>
  JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
