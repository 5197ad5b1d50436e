import * as v from 'valibot';
import type { JournalEvent } from '../journal/events';
import { cachedRecord } from '../storage/record';
import { canUnlock } from './methods/usable';
import { justUnlocked } from './recent-unlock';

export interface Lock {
  /** The id of its entry in the journal. */
  id: string;
  event: Extract<JournalEvent, { type: 'locked' }>;
  recorded: boolean;
}

// The outline is check enough: to refuse a lock for some detail of its event would be to open it.
const lockOutline = v.looseObject({ id: v.string(), recorded: v.boolean() });

export const currentLock = cachedRecord(
  'lock',
  v.nullable(v.custom<Lock>((lock) => v.is(lockOutline, lock))),
  null,
);

export const isLocked = async (): Promise<boolean> => (await currentLock.get()) !== null;

/** Until there is a way to unlock, there is nothing to ask for. */
export const isVerified = async (): Promise<boolean> => (await justUnlocked.isOpen()) || !(await canUnlock());
