// The three things that `stillyou try` does.
import { countKeys } from '../../engine/keystroke';
import { KEYS_TO_ENROL } from '../../engine/monitor/types';
import {
  SIMULATED_OWNER,
  SIMULATED_STRANGER,
  simulateTyping,
} from '../../engine/simulation/simulated-typist';
import { type Person, typingsOf } from '../../lab/logs/people';
import { DAY_MS } from '../../lab/replay';
import { UserError } from '../../node/user-error';
import { readPopup } from '../pages';
import type { Session } from '../session';
import { prepare } from './prepare';
import { typeAndWatch } from './type-and-watch';

export type Row = [person: string, session: string, down: number, event: string];
export type Say = (line: string) => void;

/** As in `replay`, the sessions are a restart apart and, where time can be skipped, a day. */
export async function runLogs(session: Session, owner: Person, typist: Person, say: Say): Promise<Row[]> {
  say(`Enrolling ${JSON.stringify(owner.name)}…`);
  await prepare(session, typingsOf(owner));
  const rows: Row[] = [];
  for (const [index, { name, typing }] of typist.sessions.entries()) {
    if (index > 0) await session.restart();
    say(`Typing session ${JSON.stringify(name)}…`);
    const verdicts = await typeAndWatch(session, typing, session.name === 'chrome' ? DAY_MS : undefined);
    rows.push(...verdicts.map(({ down, event }): Row => [typist.name, name, down, event]));
    if (verdicts.some(({ event }) => event === 'lock')) break;
  }
  say(`The popup says: ${await readPopup(session)}`);
  return rows;
}

const DEMO_TURNS = [
  { name: 'simulated owner', typing: simulateTyping(SIMULATED_OWNER, 150, 1) },
  { name: 'simulated stranger', typing: simulateTyping(SIMULATED_STRANGER, 600, 2) },
];
const HANDOVER_MS = 5000;

export async function runDemo(session: Session, say: Say): Promise<Row[]> {
  say('Both typists in this demo are simulated, so it shows how StillYou works, not how accurate it is.');
  const enrolment = simulateTyping(SIMULATED_OWNER, KEYS_TO_ENROL + 100);
  say(`The simulated owner enrols with ${countKeys(enrolment)} keys…`);
  await prepare(session, [enrolment]);
  const rows: Row[] = [];
  for (const { name, typing } of DEMO_TURNS) {
    const verdicts = await typeAndWatch(session, typing, HANDOVER_MS);
    rows.push(...verdicts.map(({ down, event }): Row => ['simulated', name, down, event]));
    const lock = verdicts.find(({ event }) => event === 'lock');
    const keys = countKeys(typing.filter(({ down }) => down <= (lock?.down ?? Infinity)));
    say(`The ${name} types ${keys} keys into a web page. The popup says: ${await readPopup(session)}`);
    if (lock) return rows;
  }
  throw new UserError('the demo ended without a lock');
}

export async function runForUser(session: Session, say: Say): Promise<void> {
  say('StillYou is installed in the browser that has just opened. Close the browser to finish.');
  if (session.browser.connected) await new Promise((closed) => session.browser.once('disconnected', closed));
}
