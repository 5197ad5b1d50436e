import * as v from 'valibot';
import { maskDigit } from '../engine/keystroke';
import { FIRST_PERSON } from '../engine/monitor/types';
import { request } from '../messaging/request';
import { claimTyping, disownTyping, undoClaim } from './claims';
import { giveConsent, withdrawConsent } from './consent';
import { changeMonitor, readMonitor } from './monitor';
import { pauseFor, resume } from './pause';
import { addPerson, listPeople, personName, removePerson, renamePerson, retrain } from './people';
import { enrolKeys, finishEnrolment, practiseKeys, startTest } from './typing-test';

export const keyCode = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{1,32}$/), v.transform(maskDigit));
export const keyTime = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

const keys = v.pipe(
  v.array(
    v.object({ code: keyCode, down: keyTime, up: v.nullable(keyTime), mistyped: v.optional(v.boolean()) }),
  ),
  v.maxLength(5000),
);
const nothing = v.undefined();
const personId = v.string();
const ofPerson = v.object({ personId });
const entryId = v.string();
const pauseMinutes = v.pipe(v.number(), v.minValue(1), v.maxValue(24 * 60));

export const watchRequests = {
  giveConsent: request('verified', nothing, giveConsent),
  withdrawConsent: request('verified', nothing, withdrawConsent),
  pause: request('verified', v.object({ minutes: pauseMinutes }), ({ minutes }) => pauseFor(minutes)),
  resume: request('unlocked', nothing, resume),

  startEnrolment: request(
    'verified',
    v.object({ personId: v.optional(personId, FIRST_PERSON) }),
    ({ personId }, sender) => startTest(personId, sender),
  ),
  startPractice: request('verified', nothing, (_, sender) => startTest(null, sender)),
  // The next three work only within a test that one of the two above started.
  enrolKeys: request('unlocked', v.object({ keys }), async ({ keys }, sender) => ({
    progress: await enrolKeys(keys, sender),
  })),
  finishEnrolment: request('unlocked', nothing, (_, sender) => finishEnrolment(sender)),
  practiseKeys: request(
    'unlocked',
    v.object({ keys, restart: v.optional(v.boolean(), false) }),
    ({ keys, restart }, sender) => practiseKeys(keys, restart, sender),
  ),

  people: request('unlocked', nothing, listPeople),
  insights: request('unlocked', ofPerson, ({ personId }) =>
    readMonitor((monitor) => monitor.insights(personId)),
  ),
  addPerson: request('verified', v.object({ name: personName }), async ({ name }) => ({
    personId: await addPerson(name),
  })),
  renamePerson: request('verified', v.object({ personId, name: personName }), ({ personId, name }) =>
    renamePerson(personId, name),
  ),
  removePerson: request('verified', ofPerson, ({ personId }) => removePerson(personId)),
  retrain: request('verified', ofPerson, ({ personId }) => retrain(personId)),
  removeKeyboard: request(
    'verified',
    v.object({ personId, keyboardId: v.string() }),
    ({ personId, keyboardId }) => changeMonitor((monitor) => monitor.removeKeyboard(personId, keyboardId)),
  ),

  claimTyping: request(
    'verified',
    v.object({ entryId, personId: v.optional(personId) }),
    ({ entryId, personId }) => claimTyping(entryId, personId),
  ),
  undoClaim: request('verified', v.object({ entryId }), ({ entryId }) => undoClaim(entryId)),
  disownTyping: request('unlocked', nothing, disownTyping),
};
