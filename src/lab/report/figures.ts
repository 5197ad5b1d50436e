import type { Subject } from '../corpora/subjects';
import type { Evaluation } from '../evaluation/evaluate';
import { clusterFigure } from './cluster-figure';
import { confidenceFigure } from './confidence-figure';
import { covarianceFigure } from './covariance-figure';
import { detFigure } from './det-figure';
import type { Figure } from './figure';
import { profileFigure } from './profile-figure';
import { takeoverFigure } from './takeover-figure';

/** Every figure that the corpus and the protocols that ran allow. `person` is whose profile to show. */
export function figuresOf(evaluation: Evaluation, subjects: readonly Subject[], person: Subject): Figure[] {
  const figures: Figure[] = [];
  if (evaluation.verification.length > 0) figures.push(detFigure(evaluation));
  if (evaluation.takeover.length > 0) figures.push(takeoverFigure(evaluation));
  if (evaluation.corpus === 'cmu') return figures;
  const other = subjects[person === subjects[0] ? 1 : 0];
  return [
    ...figures,
    confidenceFigure(subjects),
    profileFigure(person),
    covarianceFigure(person, other),
    clusterFigure(subjects),
  ];
}
