import { InvalidArgumentError, Option } from 'commander';
import { DEFAULT_METHOD, METHOD_NAMES } from '../../engine/methods/methods';

export const enrolOption = (): Option =>
  new Option('--enrol <file>', 'typing log of the people to enrol').makeOptionMandatory();

export const probeOption = (): Option =>
  new Option('--probe <file>', 'typing log whose sessions are to be judged').makeOptionMandatory();

export const methodOption = (): Option =>
  new Option('--method <name>', 'how to compare typing').choices(METHOD_NAMES).default(DEFAULT_METHOD);

export const wholeNumberFrom =
  (least: number) =>
  (text: string): number => {
    if (!/^\d+$/.test(text) || Number(text) < least) {
      throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
    }
    return Number(text);
  };

export const numberAbove =
  (bound: number) =>
  (text: string): number => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (!Number.isFinite(value)) throw new InvalidArgumentError('It must be a number.');
    if (value <= bound) throw new InvalidArgumentError(`It must be above ${bound}.`);
    return value;
  };
