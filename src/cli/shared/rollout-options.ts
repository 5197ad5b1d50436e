import { InvalidArgumentError, Option } from 'commander';
import { is } from 'valibot';
import { secureUrl } from '../../settings/receivers';

function folderUrl(text: string): string {
  if (is(secureUrl, text) && !/[?#]/.test(text)) return new URL(text).href;
  throw new InvalidArgumentError(
    "It must be a folder's https:// address, with no query, user name or password.",
  );
}

export const baseUrlOption = (): Option =>
  new Option('--base-url <url>', 'the folder on your web server that holds the packages').argParser(
    folderUrl,
  );
