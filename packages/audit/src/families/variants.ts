import { type Agent, isSiloError } from "@burn0/silo-core";
import { planOf } from "@burn0/silo-runner/internal";
import type { AuditedFamily } from "../request.js";
import { type Stage, stageOf } from "../script.js";
import type { Setting } from "../setting.js";

/** A family in the audit's process. The setting's call limit is the family's own. */
export type FamilySetting = Setting & { entry: AuditedFamily; solve: Agent | undefined };

/** The variant's stage, or why it cannot be made. */
export async function makeStage(setting: FamilySetting, number: number): Promise<Stage | string> {
  const { entry, prepared, request, judge, announce } = setting;
  const plan = planOf({ plan: { ...entry.plan, judge: request.judge }, variant: number });
  await announce(plan.task.id, "making it", { making: true });
  try {
    return { ...stageOf(prepared, plan), judging: judge?.real };
  } catch (error) {
    if (isSiloError(error) && error.code === "variant_failed") return error.message;
    throw error;
  }
}

export async function stageIfMade(
  setting: FamilySetting,
  number: number,
): Promise<Stage | undefined> {
  if (setting.entry.stuck.some((one) => one.number === number)) return undefined;
  const stage = await makeStage(setting, number);
  return typeof stage === "string" ? undefined : stage;
}
