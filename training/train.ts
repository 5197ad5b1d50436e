// `npm run train`: rebuilds the learned method's weights. See docs/model-card.md.

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { reportFailure } from '../src/cli/shared/failure';
import { wholeNumberFrom } from '../src/cli/shared/options';
import type { Typing } from '../src/engine/keystroke';
import { corpusFolder } from '../src/lab/corpora/corpora';
import { readCorpus } from '../src/lab/corpora/read-corpus';
import { typingsOf } from '../src/lab/logs/people';
import { UserError } from '../src/node/user-error';
import { paritySample } from './parity-sample';
import { writeStrokes } from './write-strokes';

const CACHE = resolve('.cache/training');

const command = new Command('npm run train --')
  .description('Installs the trainer under .cache/training and rebuilds the weights. Run it again to resume.')
  .option('--corpus <folder>', 'the KLiCKe essays to train on', corpusFolder('klicke', 'train'))
  .option('--seed <number>', 'the seed of all random choices', wholeNumberFrom(1), 1)
  .option('--steps <number>', 'batches of 65,536 keystrokes in the main phase', wholeNumberFrom(1), 9500)
  .option('--threads <number>', 'CPU threads; more are faster, but round differently', wholeNumberFrom(1), 1)
  .addOption(new Option('--device <device>', 'where to train').choices(['cpu', 'cuda']).default('cpu'))
  .addOption(
    new Option('--precision <type>', 'choose float32 for a processor without bfloat16 instructions')
      .choices(['bfloat16', 'float32'])
      .default('bfloat16'),
  );
const { corpus, ...settings } = command
  .parse()
  .opts<{ corpus: string; seed: number; steps: number; device: string }>();

function micromamba(...parameters: string[]): void {
  const { error, status } = spawnSync('micromamba', parameters, {
    stdio: 'inherit',
    // Without these, glibc returns every large tensor to the kernel, and faults it in again for the next batch.
    env: { ...process.env, MALLOC_MMAP_THRESHOLD_: '2000000000', MALLOC_TRIM_THRESHOLD_: '4000000000' },
  });
  if (error) throw new UserError(`Training needs micromamba, which did not start: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

function digest(...parts: (string | Buffer)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest('hex').slice(0, 12);
}

function installEnvironment(): string {
  const pins = 'training/environment.yml';
  const build = settings.device === 'cuda' ? 'pytorch-gpu' : 'pytorch-cpu';
  const prefix = join(CACHE, `${build}-${digest(readFileSync(pins))}`);
  const installed = join(prefix, 'installed');
  if (!existsSync(installed)) {
    micromamba('create', '--yes', '--quiet', '--prefix', prefix, '--file', pins, build);
    writeFileSync(installed, '');
  }
  return prefix;
}

function* essays(): Generator<Typing> {
  for (const person of readCorpus('klicke', corpus)) yield* typingsOf(person);
}

function train(): void {
  mkdirSync(CACHE, { recursive: true });
  const [strokes, sample] = [join(CACHE, 'corpus'), join(CACHE, 'sample')];
  console.log(`Reading ${corpus}`);
  writeStrokes(strokes, essays());
  writeStrokes(sample, paritySample());
  console.log('Preparing Python');
  const prefix = installEnvironment();

  // A run resumes only from a checkpoint of the same data, trainer, seed and steps.
  const sources = readdirSync('training').filter((file) => file.endsWith('.py'));
  const inputs = [`${strokes}.bin`, ...sources.map((file) => join('training', file))];
  const run = digest(`${settings.seed} ${settings.steps}`, ...inputs.map((file) => readFileSync(file)));
  const checkpoints = join(CACHE, `run-${run}`);
  mkdirSync(checkpoints, { recursive: true });
  console.log(`Training, with checkpoints in ${checkpoints}`);
  const options = Object.entries({
    ...settings,
    corpus: strokes,
    sample,
    checkpoints,
    weights: 'src/engine/learned/weights.generated.json',
    parity: 'training/parity.generated.json',
  }).map(([name, value]) => `--${name}=${value}`);
  micromamba('run', '--prefix', prefix, 'python', 'training/main.py', ...options);
}

try {
  train();
} catch (error) {
  process.exitCode = reportFailure(error);
}
