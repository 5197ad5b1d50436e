import * as v from 'valibot';
import { announceChange } from '../../messaging/changes';
import { storedRecord } from '../../storage/record';
import { slowHashSchema } from './slow-hash';
import { ALGORITHM_NUMBERS } from './webauthn';

const storedPasskey = v.object({
  id: v.string(),
  publicKey: v.string(),
  algorithm: v.picklist(ALGORITHM_NUMBERS),
  origin: v.string(),
  signCount: v.number(),
  createdAt: v.number(),
});

const secretsSchema = v.object({
  password: v.nullable(slowHashSchema),
  recoveryCode: v.nullable(slowHashSchema),
  passkeys: v.array(storedPasskey),
  phrase: v.nullable(
    v.object({ reference: v.array(v.number()), meanDistance: v.number(), distanceDeviation: v.number() }),
  ),
});

type Secrets = v.InferOutput<typeof secretsSchema>;

export const NO_SECRETS: Secrets = { password: null, recoveryCode: null, passkeys: [], phrase: null };

/** One record, so that recovery swaps the code for a password in one write. No page may be shown it. */
const secrets = storedRecord('unlock-secrets', secretsSchema, NO_SECRETS);

export const readSecrets = secrets.get;

export async function changeSecrets(change: (current: Secrets) => Partial<Secrets>): Promise<void> {
  await secrets.update((current) => ({ ...current, ...change(current) }));
  announceChange();
}
