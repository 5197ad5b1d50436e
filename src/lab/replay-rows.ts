import { isModifier, type Typing } from '../engine/keystroke';
import { KEYS_TO_ENROL, type MonitorEvent } from '../engine/monitor/types';
import { UserError } from '../node/user-error';
import { type Person, typingsOf } from './logs/people';
import { enrolledBrowser, type ReplaySettings, replaySessions } from './replay';

export const REPLAY_COLUMNS = ['person', 'session', 'down', 'event'];

export function pairWithOwners(
  enrolled: readonly Person[],
  typists: readonly Person[],
  files: { enrol: string; typing: string },
): { owner: Person; typist: Person }[] {
  const owners = new Map(enrolled.map((person) => [person.name, person]));
  return typists.map((typist) => {
    const owner = owners.get(typist.name);
    if (owner) return { owner, typist };
    throw new UserError(
      `${files.typing}: ${JSON.stringify(typist.name)} is not in ${files.enrol}; typing is replayed against the profile of the same name`,
    );
  });
}

function eventRows(typing: Typing, events: readonly MonitorEvent[]): [down: number, event: string][] {
  const wanted = new Set(events.map(({ down }) => down));
  // A browser rounds times to a millisecond, but a row should name a key of the log.
  const deciding = typing
    .filter(({ down }) => wanted.has(Math.round(down)))
    .sort((a, b) => Number(isModifier(b.code)) - Number(isModifier(a.code)));
  const logged = new Map(deciding.map(({ down }) => [Math.round(down), down]));
  return events.flatMap((event): [number, string][] => {
    const name = event.type === 'confidence' ? event.confidence : event.type === 'lock' ? 'lock' : null;
    return name ? [[logged.get(event.down) ?? event.down, name]] : [];
  });
}

export function replayRows(
  owner: Person,
  typist: Person,
  settings: ReplaySettings,
  { independent, warn }: { independent?: boolean; warn(message: string): void },
): (string | number)[][] {
  const enrolled = enrolledBrowser(typingsOf(owner), settings);
  const [summary] = enrolled.monitor.people();
  if (summary?.progress !== 1) {
    warn(
      `${JSON.stringify(owner.name)} has ${summary?.keys ?? 0} of the ${KEYS_TO_ENROL} keys of text that enrol a person, so the replay begins by learning`,
    );
  }
  return replaySessions(enrolled, typingsOf(typist), independent).flatMap((events, at) => {
    const { name, typing } = typist.sessions[at];
    return eventRows(typing, events).map((row) => [typist.name, name, ...row]);
  });
}
