import type * as v from 'valibot';
import { record } from '../journal/journal';
import { Refusal, request } from '../messaging/request';
import { monitorUnlocked } from '../watch/monitor';
import { endLock } from './lock';
import type { Method } from './methods/method';
import { forgiveFailures } from './methods/password';
import { usableMethods } from './methods/usable';
import { noteUnlock } from './recent-unlock';

/** The request that unlocks with a method or, when nothing is locked, confirms who is at the keyboard. */
export function unlockRequest<Proof extends v.GenericSchema>(method: Method<Proof>) {
  return request('page', method.proof, async (proof, sender): Promise<void> => {
    if (!(await usableMethods()).includes(method.name)) throw new Refusal('errorMethodUnavailable');
    if (!(await method.accepts(proof))) {
      await record({ type: 'unlock-failed', method: method.name });
      throw new Refusal(method.rejection);
    }
    await noteUnlock();
    // A profile that cannot be read must not keep its owner out.
    await Promise.all([forgiveFailures(), monitorUnlocked().catch(console.error)]);
    await endLock(sender.tab?.id);
    await record({ type: 'unlocked', method: method.name });
  });
}
