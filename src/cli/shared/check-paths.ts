import { dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { UserError } from '../../node/user-error';
import { inspectPath, isStandardOutput } from './output';

const OUTPUT_FLAGS = ['out', 'report'];

/** What the usage calls a value says what it may be. */
const KINDS: Record<string, 'file' | 'folder' | 'either' | undefined> = {
  file: 'file',
  settings: 'file',
  folder: 'folder',
  path: 'either',
};

function pathsGivenTo(command: Command) {
  const options = command.options.map((option) => ({
    flag: option.name(),
    placeholder: /<(.*)>/.exec(option.flags)?.[1] ?? '',
    path: command.getOptionValue(option.attributeName()),
  }));
  const operands = command.registeredArguments.map((argument, at) => ({
    flag: '',
    placeholder: argument.name(),
    path: command.args[at],
  }));
  return [...options, ...operands].flatMap(({ flag, placeholder, path }) => {
    const kind = KINDS[placeholder];
    return kind && typeof path === 'string'
      ? [{ flag, kind, path, isOutput: OUTPUT_FLAGS.includes(flag) }]
      : [];
  });
}

export function isSameFile(first: string, second: string): boolean {
  const [a, b] = [inspectPath(first), inspectPath(second)];
  return a && b ? a.isFile() && a.ino === b.ino && a.dev === b.dev : resolve(first) === resolve(second);
}

/** Refuses, before any long work, paths that cannot serve, and an output that would replace another of them. */
export function checkPaths(command: Command): void {
  const given = pathsGivenTo(command);
  if (given.filter(({ path, isOutput }) => path === '-' && !isOutput).length > 1) {
    command.error('error: only one log can come from standard input');
  }
  for (const { flag, kind, path, isOutput } of given) {
    if (path === '') command.error(`error: ${flag ? `--${flag}` : 'the path'} is empty`);
    const isFolder = inspectPath(path)?.isDirectory();
    if (kind === 'file' && isFolder) throw new UserError(`${path}: this is a folder, not a file`);
    if (kind === 'folder' && isFolder === false) throw new UserError(`${path}: this is a file, not a folder`);
    if (!isOutput || isStandardOutput(path)) continue;
    // With a suffix, the folder of "results/" is "results".
    const folder = dirname(`${path}.part`);
    if (kind === 'file' && !inspectPath(folder)?.isDirectory()) {
      throw new UserError(`${path}: there is no folder ${folder}`);
    }
    if (given.some((other) => other.flag !== flag && isSameFile(path, other.path))) {
      throw new UserError(`${path}: --${flag} would replace a file that this command also uses`);
    }
  }
}
