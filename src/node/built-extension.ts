import { resolve } from 'node:path';

/** Both `src/node` and `dist/cli` lie two folders below the package's root. */
export const builtExtension = (browser: 'chrome' | 'firefox'): string =>
  resolve(import.meta.dirname, '../../dist', browser);
