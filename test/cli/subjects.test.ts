import { afterEach, expect, test, vi } from 'vitest';
import { loadSubjects } from '../../src/cli/shared/subjects';

afterEach(() => void vi.unstubAllEnvs());

test('a corpus that is not in its usual place comes with how to name another', async () => {
  vi.stubEnv('STILLYOU_CORPORA', 'absent');
  await expect(loadSubjects('cmu')).rejects.toThrow(/cmu is not at absent.cmu;.*STILLYOU_CORPORA.*--from/);
});
