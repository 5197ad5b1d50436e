import { expect, it } from 'vitest';
import { passwordStrength } from '../../src/ui/unlock/password-strength';

it.each([
  '',
  'P@ssw0rd2024!',
  'qwertyuiop123456',
  'aaaaaaaaaaaaaaaaaaaaaaaa',
  'hunter2hunter2hunter2',
  '80571936',
])('calls "%s" weak', (password) => expect(passwordStrength(password)).toBe('weak'));

it('rates length and variety', () => {
  expect(passwordStrength('marching tuba')).toBe('fair');
  expect(passwordStrength('violet kettle marching')).toBe('strong');
  expect(passwordStrength('x9#Lq2!vRm7$Tb')).toBe('strong');
});
