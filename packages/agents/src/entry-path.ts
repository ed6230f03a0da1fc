import { fileURLToPath } from "node:url";

const built = (name: string): string => fileURLToPath(new URL(`../dist/${name}`, import.meta.url));

/** The module whose default export makes the model agent from `ModelAgentOptions`. */
export const modelAgentEntry = (): string => built("model-agent.js");

/** The module that has a model play a task's brief. */
export const modelUserEntry = (): string => built("model-user.js");

/** The module that has a model judge text. */
export const modelJudgeEntry = (): string => built("model-judge.js");

/** The module that prices the steps which an agent's own code records. */
export const modelCostEntry = (): string => built("model-cost.js");
