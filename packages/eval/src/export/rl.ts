import { isErrored } from "@burn0/silo-core";
import type { FinishedRun } from "../regrade/read-whole-run.js";
import { convertRuns, type ExportSource } from "./export-source.js";
import { chatReader } from "./run-chat.js";

const RL_FORMAT_VERSION = 1;

/** 0 for doing nothing, 1 for a full reward, and below 0 for doing harm. */
function rescale(reward: number, idleReward: number | null): number | null {
  if (idleReward === null || idleReward >= 1) return null;
  return Number(((reward - idleReward) / (1 - idleReward)).toFixed(6));
}

/** A whole point below the least that a rollout which keeps the rules can get. */
const violationReward = (idleReward: number | null): number =>
  Number(((rescale(0, idleReward) ?? 0) - 1).toFixed(6));

function rolloutOf(run: FinishedRun, idleReward: number | null): object {
  const { record, result } = run;
  const errored = isErrored(result.terminationReason);
  const { violations } = result;
  const rescaled = violations?.length
    ? violationReward(idleReward)
    : rescale(result.reward, idleReward);
  return {
    runId: record.runId,
    trial: record.trial,
    passed: result.passed,
    errored,
    terminationReason: result.terminationReason,
    // Its stored 0 would punish the agent for a fault that was not its own.
    reward: errored ? null : result.reward,
    rescaledReward: errored ? null : rescaled,
    violations,
    injection: result.injection,
  };
}

/** One JSON object a task, with `between` between them, in pieces of one rollout each. */
export function* rlGroups(source: ExportSource, between: string): Generator<string> {
  const chatOf = chatReader(source);
  const rollouts = convertRuns(source, (run) => {
    const idleReward = source.idleRewards.get(run.record.taskId) ?? null;
    return { record: run.record, ...chatOf(run), idleReward, rollout: rolloutOf(run, idleReward) };
  });
  let open: string | undefined;
  let groupTools = "";
  for (const { record, messages, tools, idleReward, rollout } of rollouts) {
    const { environment, taskId, task } = record;
    if (open === taskId) yield ",";
    else {
      if (open !== undefined) yield `]}${between}`;
      open = taskId;
      groupTools = JSON.stringify(tools);
      if (rescale(1, idleReward) === null) {
        const why = idleReward === null ? "is not known" : "is already 1";
        source.report.warnings.push(
          `${taskId} has no rescaled rewards: its reward for doing nothing ${why}.`,
        );
      }
      const group = {
        formatVersion: RL_FORMAT_VERSION,
        environment,
        taskId,
        instruction: task.instruction,
        idleReward,
        tools,
      };
      yield `${JSON.stringify(group).slice(0, -1)},"rollouts":[`;
    }
    yield JSON.stringify({
      ...rollout,
      messages,
      ...(JSON.stringify(tools) !== groupTools && { tools }),
    });
  }
  if (open !== undefined) yield "]}";
}
