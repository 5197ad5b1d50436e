import type { Typing } from '../../engine/keystroke';
import { UserError } from '../../node/user-error';
import { PAGES } from '../../ui/shared/paths';
import { askFrom } from '../ask';
import { enrol, setUp, turnOnLocking } from '../pages';
import type { Session } from '../session';
import { playable } from './playable';

export const TRY_PASSWORD = 'only trying it out';

/** A profile from an earlier run is unlocked and keeps what it has learned. Any other that is set up is refused. */
async function getIn(session: Session): Promise<void> {
  const page = await session.open(PAGES.popup);
  const { canUnlock } = await askFrom(page, 'lockState');
  if (canUnlock) {
    await askFrom(page, 'unlockWithPassword', { password: TRY_PASSWORD }).catch((cause: unknown) => {
      throw new UserError(`${session.profile}: StillYou has another password there. Use a new folder.`, {
        cause,
      });
    });
  }
  await page.close();
  if (!canUnlock) await setUp(session, TRY_PASSWORD);
}

/** Consents, sets a password, enrols the owner and turns locking on, all through the extension's pages. */
export async function prepare(session: Session, enrolment: readonly Typing[]): Promise<void> {
  await getIn(session);
  await enrol(
    session,
    enrolment.map((typing) => playable(typing, session.name)),
  );
  await turnOnLocking(session);
}
