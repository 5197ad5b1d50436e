type Strength = 'weak' | 'fair' | 'strong';

const ALPHABETS = [
  [/[a-z]/, 26],
  [/[A-Z]/, 26],
  [/\d/, 10],
  [/[^a-zA-Z\d]/, 30],
] as const;

/** What someone at this keyboard would try first, with the usual swaps of letters for signs, and years. */
const OBVIOUS =
  /p[a@]ss?w[o0]rd|l[e3]tm[e3]in|w[e3]lc[o0]me|ilov[e3]you|still ?you|unlock|admin|secret|(19|20)\d\d/gi;

const RUNS = ['abcdefghijklmnopqrstuvwxyz', '01234567890', 'qwertyuiop', 'asdfghjkl', 'zxcvbnm', 'azerty'];

const follows = (before: string, after: string): boolean =>
  RUNS.some((run) => run.includes(before + after) || run.includes(after + before));

/** A hint only: it discounts repeats, runs and a few obvious words, and knows no dictionary. */
export function passwordStrength(password: string): Strength {
  const rest = password.replace(OBVIOUS, 'x').replace(/(.+?)\1+/g, '$1');
  const letters = [...rest.toLowerCase()];
  const surprises = letters.filter((letter, index) => index === 0 || !follows(letters[index - 1], letter));
  const alphabet = ALPHABETS.reduce((size, [pattern, count]) => size + (pattern.test(rest) ? count : 0), 1);
  const bits = surprises.length * Math.log2(alphabet);
  if (bits < 45) return 'weak';
  return bits < 70 ? 'fair' : 'strong';
}
