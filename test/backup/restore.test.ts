import { expect, it } from 'vitest';
import { freshInstall, stored } from '../support/fake-browser';
import { ask, PASSWORD, setUp } from '../support/fake-worker';

it('brings in nobody else where policy allows one person, not even someone who has yet to type', async () => {
  freshInstall();
  await setUp();
  const backUp = async () => ({ ...(await ask('backUp', { password: PASSWORD })), password: PASSWORD });
  const alone = await backUp();
  await ask('addPerson', { name: 'Sam' });
  const shared = await backUp();

  freshInstall();
  stored.managed = { allowAddingPeople: false };
  await ask('giveConsent');
  await expect(ask('restore', shared)).rejects.toThrow('backupSeveralPeople');
  await ask('restore', alone);
  expect(await ask('people')).toMatchObject([{ id: 'owner', progress: 1 }]);
});
