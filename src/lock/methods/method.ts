import type * as v from 'valibot';
import type { TextKey } from '../../i18n/text';
import type { UnlockMethod } from '../../journal/events';

/** A way to unlock. */
export interface Method<Proof extends v.GenericSchema = v.GenericSchema> {
  name: UnlockMethod;
  /** `local` needs only this device, `remote` needs a server, and `rescue` is for when the rest are lost. */
  role: 'local' | 'remote' | 'rescue';
  /** What the lock page sends. */
  proof: Proof;
  /** What to say when the proof is wrong. */
  rejection: TextKey;
  isSetUp(): Promise<boolean>;
  /** False is a failed attempt, which is recorded. What is no attempt, such as an outage, throws a `Refusal`. */
  accepts(proof: v.InferOutput<Proof>): Promise<boolean>;
}
