import type { AnswerTo } from '../../shared/ask';

export type LockState = AnswerTo<'lockState'>;

export interface MethodProps {
  state: LockState;
  /** Called once the worker has accepted the proof. */
  onProved(): void;
}
