import { Argument, type Command } from 'commander';
import { CORPORA, CORPUS_NAMES, type CorpusName } from '../../lab/corpora/corpora';
import { readCorpus } from '../../lab/corpora/read-corpus';
import { formatLog } from '../../lab/logs/write-log';
import { isStandardOutput, outOption, writeOutput } from '../shared/output';
import { progress } from '../shared/progress';

const FILE_NAMES = CORPUS_NAMES.map((name) => `  ${name.padEnd(8)}${CORPORA[name].exampleFile}`).join('\n');

export function register(program: Command): void {
  program
    .command('import')
    .description('turn a public corpus into a typing log')
    .addArgument(new Argument('<corpus>', 'which corpus it is').choices(CORPUS_NAMES))
    .argument('<path>', 'one of its files, or a folder that holds them at any depth')
    .addOption(outOption('the typing log'))
    .addHelpText(
      'after',
      `
Files keep their published names, and may be gzipped:
${FILE_NAMES}

Examples:
  stillyou import aalto Keystrokes/files --out aalto.csv
  stillyou import cmu DSL-StrongPasswordData.csv --out cmu.csv`,
    )
    .action(async (corpus: CorpusName, path: string, { out }: { out?: string }) => {
      // A pipe cannot take back what it was sent, so every file is checked first.
      if (isStandardOutput(out)) for (const _ of readCorpus(corpus, path, progress(`checking ${corpus}`)));
      await writeOutput(out, formatLog(readCorpus(corpus, path, progress(`importing ${corpus}`))));
    });
}
