import type { KeyEdge } from '../engine/capture/edges';
import { api } from './native-api';
import { CAPTURE_SWITCH_KEY, type CaptureSwitch, matchesSite } from './switch';

/** Undefined until the switch has been read. */
let allowed: boolean | undefined;
let firstRead: Promise<void> | undefined;

/** This frame's host and those of the pages around it. `origin` is inherited by a frame with no address. */
const hostnames = (): string[] =>
  [location.origin, window.origin, ...(location.ancestorOrigins ?? [])].map((origin) =>
    origin.replace(/^.*\/\/|:\d+$/g, ''),
  );

function obey(stored: unknown): void {
  const { enabled = false, excludedSites = [] } = (stored ?? {}) as Partial<CaptureSwitch>;
  allowed = enabled && !hostnames().some((hostname) => matchesSite(hostname, excludedSites));
}

async function readSwitch(): Promise<void> {
  const stored = await api()
    .storage.local.get(CAPTURE_SWITCH_KEY)
    .catch(() => undefined);
  obey(stored?.[CAPTURE_SWITCH_KEY]);
}

/** Called at a frame's first focus or key, so the many frames that nobody types in ask for nothing. */
export function followSwitch(): Promise<void> {
  if (!firstRead) {
    firstRead = readSwitch();
    api().storage.local.onChanged.addListener((changes) => {
      if (CAPTURE_SWITCH_KEY in changes) obey(changes[CAPTURE_SWITCH_KEY].newValue);
    });
    // A page in the back/forward cache misses changes.
    window.addEventListener('pageshow', () => isConnected() && readSwitch());
  }
  return firstRead;
}

/** Chrome leaves a content script running after its extension is updated or removed. */
export const isConnected = (): boolean => Boolean(api().runtime?.id);

export async function sendEdges(edges: KeyEdge[]): Promise<void> {
  // Otherwise there must be no wait: a closing page runs nothing later.
  if (allowed === undefined) await followSwitch();
  // A batch that fails is dropped. Sending it again could count its keys twice.
  if (allowed)
    await api()
      .runtime.sendMessage({ type: 'keys', input: { edges } })
      .catch(() => {});
}
