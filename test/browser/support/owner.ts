import type { Session } from '../../../src/driver/session';
import type { Typing } from '../../../src/engine/keystroke';
import { shifted } from '../../../src/engine/keystroke';
import { SIMULATED_OWNER, simulateTyping } from '../../../src/engine/simulation/simulated-typist';
import { ask } from './ask';

export const PASSWORD = 'tea kettle';

/** Consents, sets the password and enrols by requests alone, which takes no time in Firefox either. */
export async function setUpOwner(session: Session, typing: Typing = simulateTyping(SIMULATED_OWNER, 1400)) {
  await ask(session, 'giveConsent');
  await ask(session, 'setPassword', { password: PASSWORD });
  await ask(session, 'startEnrolment', {});
  await ask(session, 'enrolKeys', { keys: shifted(typing, Date.now() - typing.at(-1)!.down - 5000) });
  await ask(session, 'finishEnrolment');
}
