import * as v from 'valibot';
import { createMonitor, profilesSchema } from '../engine/monitor/monitor';
import { FIRST_PERSON } from '../engine/monitor/types';
import type { TextKey } from '../i18n/text';
import { record } from '../journal/journal';
import { Refusal, request } from '../messaging/request';
import { currentSettings } from '../settings/current';
import { hasConsent } from '../watch/consent';
import { readMonitor, replaceProfiles } from '../watch/monitor';
import { names, namesSchema } from '../watch/people';
import { type BackupError, type BackupProblem, MAX_BACKUP_BYTES, readBackup, writeBackup } from './file';

const contentsSchema = v.object({ profiles: profilesSchema, names: namesSchema });

const MESSAGES: Record<BackupProblem, TextKey> = {
  oversized: 'backupOversized',
  foreign: 'backupForeign',
  newer: 'backupNewer',
  damaged: 'backupDamaged',
  'wrong-password': 'backupWrongPassword',
};

async function backUp(password: string): Promise<string> {
  const { allowExport, minimumPasswordLength } = await currentSettings();
  if (!allowExport) throw new Refusal('errorManaged');
  if ([...password].length < minimumPasswordLength)
    throw new Refusal('backupPasswordShort', minimumPasswordLength);
  if (await readMonitor((monitor) => monitor.people().length === 0)) throw new Refusal('backupNothingYet');
  const profiles = await readMonitor((monitor) => monitor.snapshot().profiles);
  return writeBackup({ profiles, names: await names.get() }, password);
}

async function restore(file: string, password: string): Promise<void> {
  if (!(await hasConsent())) throw new Refusal('errorNoConsent');
  const contents = await readBackup(file, password, contentsSchema).catch((error: BackupError) => {
    throw new Refusal(MESSAGES[error.problem], MAX_BACKUP_BYTES / 1e6);
  });
  const people = createMonitor({ profiles: contents.profiles }).people();
  if (people.length === 0) throw new Refusal('backupEmpty');
  // Someone who is only named could still be taught, and so could the owner beside someone else's profile.
  const hasOthers = [...people, ...contents.names].some(({ id }) => id !== FIRST_PERSON);
  if (hasOthers && !(await currentSettings()).allowAddingPeople) throw new Refusal('backupSeveralPeople');
  await replaceProfiles(contents.profiles);
  await names.set(contents.names);
  await record({ type: 'profile-restored' });
}

const password = v.pipe(v.string(), v.maxLength(1000));

export const backupRequests = {
  backUp: request('verified', v.object({ password }), async ({ password }) => ({
    file: await backUp(password),
  })),
  restore: request('verified', v.object({ file: v.string(), password }), ({ file, password }) =>
    restore(file, password),
  ),
};
