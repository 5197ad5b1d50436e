import type { State } from '../../background/status';
import type { Person } from '../../watch/people';
import type { PageSettings } from '../shared/page-settings';
import { allLive, type Live, useLive } from '../shared/use-live';

export interface SetUp {
  consent: 'not-asked' | 'declined' | 'given';
  state: State;
  canUnlock: boolean;
  people: Person[];
  settings: PageSettings;
}

/** How far the user has come. */
export function useSetUp(): Live<SetUp> {
  const { value, error } = allLive({
    status: useLive('status'),
    lock: useLive('lockState'),
    people: useLive('people'),
    settings: useLive('settings'),
  });
  // A lock hides whether there is consent, and the other answers are about to be refused.
  if (!value || value.status.state === 'locked') return { error };
  const { status, lock, people, settings } = value;
  const consent =
    status.state === 'needs-consent' ? 'not-asked' : status.state === 'declined' ? 'declined' : 'given';
  return { value: { consent, state: status.state, canUnlock: lock.canUnlock, people, settings } };
}
