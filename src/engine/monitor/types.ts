import type { Keystroke } from '../keystroke';
import type { PaperTests } from '../methods/umphress-williams';
import type { MarkedKeystroke } from '../methods/umphress-williams-filters';

export type { PaperTests };

export const SENSITIVITIES = ['relaxed', 'balanced', 'strict'] as const;
export type Sensitivity = (typeof SENSITIVITIES)[number];

export const MONITOR_METHODS = ['learned', 'umphress-williams'] as const;
export type MonitorMethod = (typeof MONITOR_METHODS)[number];

export type Confidence = 'high' | 'medium' | 'low';

export const isConfidence = (state: string): state is Confidence =>
  state === 'high' || state === 'medium' || state === 'low';

/** The plainest difference between recent typing and the profile. */
export type Reason = 'holds-longer' | 'holds-shorter' | 'faster' | 'slower' | 'different-rhythm';

export type EnrolmentKeystroke = MarkedKeystroke;

export interface WatchOptions {
  method: MonitorMethod;
  sensitivity: Sensitivity;
  /** False for typing that is verified but must leave no trace in a profile, as in a private window. */
  learn: boolean;
}

/** `down` is the press time of the deciding key. */
export type MonitorEvent = { down: number } & (
  | { type: 'confidence'; confidence: Confidence; personId: string | null }
  /** Once for each incident: it comes again only after an unlock or a return to high confidence. */
  | { type: 'lock'; reason: Reason }
  | { type: 'enrolled'; personId: string }
  | { type: 'automated-typing' }
  | { type: 'unusual-rhythm'; personId: string }
);

export interface MonitorStatus {
  state: 'learning' | 'not-enough-typing' | 'cannot-verify' | Confidence;
  /** For a meter: 0 is at the lock threshold, 1 is certain. Null without a confidence level. */
  level: number | null;
  /** Who is typing, where confidence is high. */
  personId: string | null;
  reason: Reason | null;
  paperTests: PaperTests | null;
}

export interface PersonSummary {
  id: string;
  /** From 0 to 1, where the person is enrolled. */
  progress: number;
  keys: number;
  keyboards: { id: string; keys: number; createdAt: number; lastUsedAt: number }[];
}

export interface UsualRange {
  mean: number;
  deviation: number;
  /** The mean in recent typing, where that has the n-graph. */
  recent: number | null;
}

export interface PersonInsights {
  /** 26 × 26 mean latencies, the first letter choosing the row. Null where never typed. */
  digraphMatrix: (number | null)[];
  /** The most frequent first. */
  ngraphs: { letters: string; count: number; duration: UsualRange; latency: UsualRange }[];
}

/** A monitor's whole state, in three parts that the privacy rules treat differently. All is plain JSON. */
export interface MonitorSnapshot<Profiles = unknown, Recent = unknown> {
  /** For the disk. The same object until it changes, and every change covers at least 200 keys. */
  profiles: Profiles;
  /** For the disk: the doubt that has built up. */
  doubt: number;
  /** No sequence of keys, but sums over a few can be inverted: never for the disk, so lost when the browser closes. */
  recent: Recent;
}

/** Follows typing key by key. What it decides never depends on how the keys were batched. */
export interface Monitor {
  /**
   * Judges keys whose times are milliseconds since the epoch. With nobody enrolled yet, they enrol
   * the first person. With `stopAtLock` the keys after a lock are dropped, as a locked browser never sees them.
   */
  observe(keys: readonly Keystroke[], options: WatchOptions & { stopAtLock: boolean }): MonitorEvent[];
  /** Learns from typing that is known to be this person's, and adds the person if they are new. */
  enrol(personId: string, keys: readonly EnrolmentKeystroke[]): MonitorEvent[];
  /** Stores the last part of an enrolment, if it is enough to store safely. Everyday typing does so too. */
  endEnrolment(): MonitorEvent[];
  status(now: number, options: Omit<WatchOptions, 'learn'>): MonitorStatus;
  /** The evidence of a stranger so far. It locks on reaching the sensitivity's threshold. */
  doubt(): number;

  /** Someone proved who they are: doubt ends, and the typing that raised it waits for an answer. */
  unlocked(): void;
  /** "That was me": learns the typing behind the last lock event. False if it is no longer held. */
  claimDoubted(personId?: string, claimId?: string): boolean;
  /** "That was not me". */
  discardDoubted(): void;
  /** Unlearns the claim that was given this id, however long ago. False if nothing of it is held. */
  undoClaim(claimId: string): boolean;

  people(): PersonSummary[];
  insights(personId: string): PersonInsights;
  removePerson(personId: string): void;
  removeKeyboard(personId: string, keyboardId: string): void;

  snapshot(): MonitorSnapshot;
}

/** The person whom everyday typing enrols when there is nobody yet. */
export const FIRST_PERSON = 'owner';

/** Keys of text that enrol a person. */
export const KEYS_TO_ENROL = 1000;
