import type { CsvValue } from '../../bytes/csv';
import { POPULATION } from '../../engine/methods/methods';
import type { Cluster } from '../../engine/methods/monrose-rubin/clusters';
import { Tree, type TreeNode } from '../../ui/charts/tree';
import type { Subject } from '../corpora/subjects';
import { clusterEnrolled } from '../identification/rank';
import { GROUP_SIZE } from '../protocols/identification';
import type { Figure } from './figure';

const FEATURES_SHOWN = 4;

const featureNames = ({ features }: Cluster): string[] =>
  features.map(({ feature }) => POPULATION[feature].name);

export function clusterFigure(subjects: readonly Subject[]): Figure {
  const group = subjects.slice(0, GROUP_SIZE);
  const root = clusterEnrolled(group.map(({ enrolment }) => enrolment));
  const personOf = (cluster: Cluster) =>
    cluster.children.length === 0 ? group[cluster.members[0]].name : null;
  const nodeOf = (cluster: Cluster): TreeNode => ({
    name: personOf(cluster) ?? featureNames(cluster).slice(0, FEATURES_SHOWN).join(', '),
    children: cluster.children.map(nodeOf),
  });
  const rowsOf = (cluster: Cluster, path: string): CsvValue[][] => [
    [path, cluster.members.length, personOf(cluster), featureNames(cluster).join(' ')],
    ...cluster.children.flatMap((child, at) => rowsOf(child, `${path}.${at + 1}`)),
  ];
  return {
    id: 'clusters',
    title: 'Clusters of typists',
    caption: `The first ${group.length} people, each joined to their nearest neighbour, and the groups to theirs. A branch shows the ${FEATURES_SHOWN} features that set its cluster apart most: a key's duration, or an n-graph's latency. ␣ is the space bar.`,
    chart: (
      <Tree
        label={`The cluster tree of ${group.length} typists`}
        root={{ ...nodeOf(root), name: 'Everyone' }}
      />
    ),
    columns: ['cluster', 'people', 'person', 'features'],
    rows: rowsOf(root, 'all'),
  };
}
