import type { AnswerTo } from './ask';

/** The settings as pages get them: the values, which of them policy enforces, and policy's problems. */
export type PageSettings = AnswerTo<'settings'>;
