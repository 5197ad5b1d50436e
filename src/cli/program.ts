import { Command } from 'commander';
import { description, version } from '../../package.json';
import { checkPaths } from './shared/check-paths';

/** Every command loads at start, so each imports heavy dependencies inside its action. */
const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', {
  eager: true,
  import: 'register',
});

export const program = new Command('stillyou')
  .description(description)
  .version(version)
  .showHelpAfterError('(add --help for usage and examples)')
  .exitOverride()
  .hook('preAction', (_, command) => checkPaths(command))
  .addHelpText(
    'after',
    `
A typing log is CSV with the header person,session,code,down,up.

Examples:
  stillyou try --demo
  stillyou score --enrol known.csv --probe unknown.csv --out scores.csv
  stillyou evaluate klicke --from corpora/klicke --report report.html`,
  );

for (const register of Object.values(commands)) register(program);
