import type { MonitorEvent } from '../../engine/monitor/types';
import { mean, median, sum } from '../../engine/statistics';
import type { Subject } from '../corpora/subjects';
import { STRANGER_KEYS } from '../protocols/takeover';
import { formatKeys, percent, type Table } from '../results/table';
import { castOf } from './cast';
import { OWNER_SCENARIOS, type OwnerRun } from './owners';
import { sharingOutcomes } from './sharing';
import { STRANGER_SCENARIOS } from './strangers';

const GROUP_SIZES = { 'Sharing: 1 person': 1, 'Sharing: 2 people': 2, 'Sharing: 5 people': 5 };

const TRIAL_HEADER = ['Trials', 'Median keys to lock', 'Within 100 keys, %', `Within ${STRANGER_KEYS}, %`];

const trialCells = (trials: number[]): string[] => [
  String(trials.length),
  formatKeys(median(trials)),
  ...[100, STRANGER_KEYS].map((limit) => percent(mean(trials.map((keys) => Number(keys <= limit))), 0)),
];

function ownerCells(runs: OwnerRun[]): string[] {
  const counts = (wanted: MonitorEvent['type']) =>
    runs.map(({ events }) => events.filter(({ type }) => type === wanted).length);
  const locks = counts('lock');
  return [
    sum(runs.map(({ keys }) => keys)),
    sum(locks),
    locks.filter((count) => count > 1).length,
    sum(counts('automated-typing')),
    sum(counts('unusual-rhythm')),
  ].map(String);
}

/** Runs the scenarios whose names match, at the default settings. */
export function realLifeTables(
  subjects: readonly Subject[],
  names: RegExp,
  onProgress: (share: number) => void = () => {},
): Table[] {
  const chosen = <Scenario>(scenarios: Record<string, Scenario>) =>
    Object.entries(scenarios).filter(([name]) => names.test(name));
  const [owners, strangers] = [chosen(OWNER_SCENARIOS), chosen(STRANGER_SCENARIOS)];
  const results = subjects.map((_, at) => {
    onProgress(at / subjects.length);
    const cast = castOf(subjects, at);
    return { runs: owners.map(([, run]) => run(cast)), trials: strangers.map(([, run]) => run(cast)) };
  });
  const tables: Table[] = [
    {
      title: 'Owners',
      header: ['Scenario', 'Keys', 'Locks', 'People locked twice', 'Automated typing', 'Unusual rhythm'],
      rows: owners.map(([name], at) => [name, ...ownerCells(results.map(({ runs }) => runs[at]))]),
    },
    {
      title: 'Strangers',
      header: ['Scenario', ...TRIAL_HEADER],
      rows: strangers.map(([name], at) => [name, ...trialCells(results.flatMap(({ trials }) => trials[at]))]),
    },
    {
      title: 'Shared computers',
      header: ['Scenario', 'Keys', 'Locks', 'Named rightly, %', ...TRIAL_HEADER],
      rows: chosen(GROUP_SIZES).map(([name, size]) => {
        const outcomes = sharingOutcomes(subjects, size);
        return [
          name,
          String(sum(outcomes.map(({ keys }) => keys))),
          String(sum(outcomes.map(({ falseLocks }) => falseLocks))),
          percent(mean(outcomes.flatMap(({ namedRightly }) => namedRightly.map(Number)))),
          ...trialCells(outcomes.flatMap(({ keysToLock }) => keysToLock)),
        ];
      }),
    },
  ];
  onProgress(1);
  return tables.filter(({ rows }) => rows.length > 0);
}
