import { expect, test, vi } from 'vitest';
import { Session } from '../../src/driver/session';

test('a browser that does not start is named, with what to try', async ({ onTestFinished }) => {
  // Node refuses Chrome's flags, and exits.
  vi.stubEnv('STILLYOU_CHROME', process.execPath);
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(Session.start('chrome')).rejects.toMatchObject({
    name: 'UserError',
    message: expect.stringContaining(`${process.execPath} did not start. Run it by itself`),
  });
});
