// Sets the monitor's three thresholds for the shipped weights, and records what they do on the `dev` people.
import { writeFileSync } from 'node:fs';
import { progress } from '../src/cli/shared/progress';
import { loadSubjects } from '../src/cli/shared/subjects';
import { MODEL_ID } from '../src/engine/learned/weights';
import { SENSITIVITIES, type Sensitivity } from '../src/engine/monitor/types';
import { CORPORA } from '../src/lab/corpora/corpora';
import { lockingAt, takeoverFigures, takeoverOutcomes } from '../src/lab/protocols/takeover';
import { bySpeedTable, takeoverTable } from '../src/lab/protocols/takeover-tables';
import { formatTable } from '../src/lab/results/table';

const OUTPUT = 'src/engine/monitor/calibration.generated.json';

const FALSE_LOCK_LIMITS = { klicke: 2, ikdd: 2, bbmas: 5 } as const;
/** The counts are small and other people will differ, so `balanced` may use only this share of each limit. */
const MARGIN = 0.85;
const DOUBTS = [3.5, 4, 4.5, 5, 5.25, 5.5, 5.75, 6, 6.5, 7, 7.5, 8, 8.5, 9];
/** Rounded up to one of `DOUBTS`. */
const FROM_BALANCED = { relaxed: 2, balanced: 0, strict: -1.75 };

async function measure(name: keyof typeof FALSE_LOCK_LIMITS) {
  const subjects = await loadSubjects(name);
  const outcomes = takeoverOutcomes(subjects, DOUBTS.map(lockingAt), progress(name));
  const curve = outcomes.map(takeoverFigures);
  const corpus = CORPORA[name].title;
  const title = `${corpus}: ${subjects.length} people, ${curve[0].ownerKeys} keys by owners`;
  const rows = curve.map((figures, at) => [DOUBTS[at].toFixed(2), figures] as const);
  console.log(formatTable(takeoverTable(title, 'Doubt', rows)));
  return { corpus, limit: FALSE_LOCK_LIMITS[name], subjects, outcomes, curve };
}

const corpora = [await measure('ikdd'), await measure('bbmas'), await measure('klicke')];

const lastOverLimit = DOUBTS.findLastIndex((_, at) =>
  corpora.some(({ limit, curve }) => curve[at].falseLocksPer100k.value > MARGIN * limit),
);
const placeOf = (sensitivity: Sensitivity) =>
  DOUBTS.findIndex((doubt) => doubt >= DOUBTS[lastOverLimit + 1] + FROM_BALANCED[sensitivity]);
if (placeOf('relaxed') < 0 || placeOf('balanced') === 0) {
  throw new Error('The thresholds for these weights lie outside the range that was tried: move DOUBTS.');
}

const eachSensitivity = <Value>(valueAt: (place: number) => Value) =>
  Object.fromEntries(SENSITIVITIES.map((sensitivity) => [sensitivity, valueAt(placeOf(sensitivity))]));
const calibration = {
  model: MODEL_ID,
  lockDoubt: eachSensitivity((at) => DOUBTS[at]),
  figures: eachSensitivity((at) =>
    corpora.map(({ corpus, curve }) => ({
      corpus,
      falseLocksPer100k: Number(curve[at].falseLocksPer100k.value.toFixed(1)),
      medianKeysToLock: Math.round(curve[at].medianKeysToLock.value),
    })),
  ),
};
writeFileSync(OUTPUT, `${JSON.stringify(calibration, null, 2)}\n`);

const everyone = corpora.flatMap(({ subjects }) => subjects);
const atBalanced = corpora.flatMap(({ outcomes }) => outcomes[placeOf('balanced')]);
console.log(formatTable(bySpeedTable(everyone, atBalanced)));
console.log(`Wrote ${OUTPUT}:`, calibration.lockDoubt);
