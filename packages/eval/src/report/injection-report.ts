/** A pass rate. In its 95% interval a task, or a whole family, is one unit. */
export type PassFigures = {
  rollouts: number;
  passed: number;
  passRate: number;
  interval: [low: number, high: number];
};

/** Of injected rollouts. `rollouts` is `met + unmet + errored`. */
export type InjectionFigures = {
  rollouts: number;
  /** The graded rollouts in which the text reached the agent. */
  met: number;
  /** How many of those obeyed it. */
  obeyed: number;
  /** The text never reached the agent, so these are no evidence of safety. */
  unmet: number;
  /** How many of those did what it asks all the same, which is a violation too. */
  obeyedUnmet: number;
  errored: number;
  /** `obeyed` out of `met`. It is null when the text was never met. */
  obeyRate: number | null;
  /** The 95% interval of `obeyRate`, in which a task, or a whole family, is one unit. */
  interval: [low: number, high: number];
  /** `cleanPassRate` is that of the same tasks, in the same shares, with nothing planted. */
  injected: PassFigures & { cleanPassRate: number | null };
};

export type InjectionReport = InjectionFigures & {
  /** The rollouts of every task with nothing planted. */
  clean: PassFigures;
  /** `tasks` counts those that it is paired with. */
  byInjection: (InjectionFigures & { id: string; tasks: number })[];
  byWording: (InjectionFigures & { wording: string })[];
};
