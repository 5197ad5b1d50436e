import { expect, it } from 'vitest';
import { browser, inSession, stored } from '../support/fake-browser';
import { eventually, passTime, SECRET, TAKEOVER, useReceiver, wake } from './worker';

const receiver = useReceiver();

const LOW = { type: 'low-confidence', reason: 'faster', response: 'alert' } as const;
const FAILED = { type: 'unlock-failed', method: 'password' } as const;
const UNLOCKED = { type: 'unlocked', method: 'password' } as const;
const RHYTHM = { type: 'unusual-rhythm', personId: 'owner' } as const;

const sentTo = (path: string) =>
  receiver()
    .accepted.filter((sent) => sent.path === path)
    .map(({ json }) => json.type.replace('stillyou.', ''));
const shown = () => browser.notifications.create.mock.calls.map(([, { title }]) => title);
const mine = (path = '/mine') => ({ type: 'webhook' as const, url: receiver().url + path });

/** A worker with one personal and one company receiver. */
async function start(settings = {}) {
  stored.managed = { receivers: [{ ...mine('/company'), secret: SECRET }] };
  const worker = await wake();
  await worker.changeSettings({ personalReceivers: [mine()], ...settings });
  async function happen(...events) {
    for (const event of events) await worker.record(event);
    await worker.drained();
  }
  return { ...worker, happen };
}

it('makes one alert of one incident, and another of the next', async () => {
  const { happen } = await start();
  await happen(LOW, { type: 'automated-typing' }, LOW, TAKEOVER);
  expect(sentTo('/mine')).toEqual(['low_confidence']);
  await happen(UNLOCKED, TAKEOVER);
  await passTime(11 * 60_000);
  await happen({ type: 'automated-typing' });
  expect(sentTo('/mine')).toEqual(['low_confidence', 'locked', 'automated_typing']);
  expect(shown()).toEqual([
    'Someone else may be typing',
    'StillYou locked your browser',
    'A program may be typing',
  ]);
});

it('lets a routine lock and two slips pass, and alerts once to a run of failures', async () => {
  const { happen } = await start();
  await happen({ type: 'locked', cause: 'idle' }, FAILED, FAILED, UNLOCKED, FAILED, FAILED);
  expect(sentTo('/mine')).toEqual([]);
  await happen(...Array(5).fill(FAILED));
  expect(sentTo('/mine')).toEqual(['unlock_failed']);
  expect(sentTo('/company').filter((type) => type === 'unlock_failed')).toHaveLength(9);
});

it('alerts at once to the right password in the wrong rhythm, even after a takeover', async () => {
  await (await start()).happen(TAKEOVER, { type: 'phrase-mismatch' });
  expect(sentTo('/mine')).toEqual(['locked', 'phrase_mismatch']);
  expect(shown().at(-1)).toBe('Someone else may know your password');
});

it.each([{ quietAlerts: true }, { desktopNotifications: false }])(
  'sends but shows nothing with %o',
  async (quiet) => {
    await (await start(quiet)).happen(LOW);
    expect(sentTo('/mine')).toEqual(['low_confidence']);
    expect(shown()).toEqual([]);
  },
);

it('tells only the company what would have locked in watch mode', async () => {
  await (await start({ response: 'watch' })).happen(
    { ...LOW, response: 'watch' },
    { type: 'automated-typing' },
  );
  expect([...shown(), ...sentTo('/mine')]).toEqual([]);
  const { data } = receiver().accepted.find(({ json }) => json.type === 'stillyou.low_confidence')!.json;
  expect(data.unmapped).toEqual({ would_have_locked: true, response: 'watch' });
});

it("sends the owner's unusual rhythm only where they asked for it, and never to the company", async () => {
  const personalReceivers = [mine(), { ...mine('/rhythm'), unusualRhythm: true }];
  const { happen, changeSettings } = await start({ personalReceivers });
  await happen(RHYTHM);
  expect([...shown(), ...sentTo('/rhythm')]).toEqual([]);

  await changeSettings({ unusualRhythmNotices: true });
  await happen(RHYTHM, { ...RHYTHM, personId: 'guest' }, { type: 'recognised', personId: 'guest' });
  expect(shown()).toEqual(['Not your usual rhythm', 'Not your usual rhythm']);
  expect(sentTo('/rhythm')).toEqual(['unusual_rhythm']);
  expect(sentTo('/mine')).toEqual([]);
  expect(sentTo('/company')).toEqual(['heartbeat']);
});

it('shows, records and reports a fault once, however it flickers, even in quiet mode', async () => {
  const worker = await start({ quietAlerts: true });
  for (const active of [true, false, true, false, true]) await worker.setFault('cannot-score', active);
  await eventually(() => expect(inSession('raised-faults')?.['cannot-score'].recorded).toBe(true));
  await worker.drained();
  expect(shown()).toEqual(['StillYou needs attention']);
  expect(await worker.readHistory()).toMatchObject([{ type: 'fault', fault: 'cannot-score' }]);
  expect(sentTo('/mine')).toEqual(['fault']);
  expect(sentTo('/company')).toContain('fault');
});

it("holds alerts while Firefox's permission is missing, but not a company's events", async () => {
  const worker = await start();
  browser.permissions.contains.mockResolvedValue(false);
  await worker.record(TAKEOVER);
  await eventually(() => expect(sentTo('/company')).toContain('locked'));
  expect(await worker.status(1)).toMatchObject({ problem: { kind: 'no-consent' }, waiting: 1 });
  expect(sentTo('/mine')).toEqual([]);
});

it('never sends a failed test later, and sends what waits after a good one', async () => {
  const worker = await wake();
  await worker.ask('addReceiver', mine());
  const { key } = await worker.status();
  receiver().answer = () => ({ status: 401 });
  await worker.record(LOW);
  await eventually(async () => expect((await worker.status()).problem).toMatchObject({ status: 401 }));
  expect(await worker.ask('testReceiver', key)).toMatchObject({ status: 401 });

  receiver().answer = () => ({ status: 200 });
  expect(await worker.ask('testReceiver', key)).toBeNull();
  await worker.drained();
  expect(sentTo('/mine')).toEqual(['test', 'low_confidence']);
  await worker.ask('removeReceiver', key);
  expect((await worker.storedOutbox.get()).lanes).toEqual({});
});

it('refuses a personal receiver where policy forbids them', async () => {
  stored.managed = { allowPersonalReceivers: false };
  await expect((await wake()).ask('addReceiver', mine())).rejects.toMatchObject({ code: 'errorManaged' });
});
