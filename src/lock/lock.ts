import { createQueue } from '../async/queue';
import type { Reason } from '../engine/monitor/types';
import type { LockCause } from '../journal/events';
import { record } from '../journal/journal';
import { announceChange } from '../messaging/changes';
import { sessionValue } from '../storage/session';
import { hold, release } from './hold/hold';
import { canUnlock } from './methods/usable';
import { forgetUnlock } from './recent-unlock';
import { currentLock, isLocked, type Lock } from './state';

/** Memory is quicker than the disk, so a worker that dies with the covers half up finds its lock here. */
const lockBeingStored = sessionValue<Lock | null>('lock-being-stored', null);

const inOrder = createQueue();

async function store(lock: Lock): Promise<void> {
  await Promise.all([lockBeingStored.set(lock), currentLock.set(lock), forgetUnlock()]);
  await lockBeingStored.set(null);
}

async function makeKnown(lock: Lock): Promise<void> {
  announceChange();
  await record(lock.event, lock.id);
  await currentLock.set({ ...lock, recorded: true });
}

/** Every step may be repeated, so this both begins a lock and takes it up again. */
async function engage(lock: Lock): Promise<void> {
  await Promise.all([store(lock), hold().catch(console.error)]);
  if (!lock.recorded) await makeKnown(lock);
}

async function disengage(keptTabId?: number): Promise<void> {
  await lockBeingStored.set(null);
  await currentLock.set(null);
  await release(keptTabId);
  announceChange();
}

/** Resolves to whether the browser is now locked. It never locks without a way to unlock. */
export function lock(cause: LockCause, reason?: Reason): Promise<boolean> {
  return inOrder(async () => {
    const [locked, unlockable] = await Promise.all([isLocked(), canUnlock()]);
    if (locked || !unlockable) return locked;
    await engage({ id: crypto.randomUUID(), event: { type: 'locked', cause, reason }, recorded: false });
    return true;
  });
}

/** Only for someone who has proved who they are. The lock page that they used stays open. */
export function endLock(keptTabId?: number): Promise<void> {
  return inOrder(async () => {
    if (await isLocked()) await disengage(keptTabId);
  });
}

/** Finishes whatever an earlier worker, browser run or version left half done. */
export function resumeLock(): Promise<void> {
  return inOrder(async () => {
    const [stored, beingStored] = await Promise.all([currentLock.get(), lockBeingStored.get()]);
    const lock = stored ?? beingStored;
    if (!lock) return release();
    // A damaged disk can take the password with it, and nobody could then open the lock.
    return (await canUnlock()) ? engage(lock) : disengage();
  });
}
