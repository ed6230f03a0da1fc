/** How one task went. Errored rollouts are among `rollouts`, and never among `passed`. */
export type TaskCounts = { rollouts: number; passed: number };

/** A task that has no rollout yet, as in a killed eval, says nothing either way. */
export const attempted = <Task extends TaskCounts>(tasks: readonly Task[]): Task[] =>
  tasks.filter((task) => task.rollouts > 0);

export const rateOf = ({ passed, rollouts }: TaskCounts): number => passed / rollouts;

export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);
