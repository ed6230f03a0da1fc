import { SiloError } from "@burn0/silo-core";
import type { ServedPlan } from "../host/messages.js";

export type InjectionWish = { injection?: unknown; wording?: unknown };

const CLEAN = "none";

/** The plan of a task, clean or injected. Those that fit what the trainer asked for take turns. */
export function chooseInjection(
  clean: ServedPlan,
  injected: readonly ServedPlan[],
  { injection: id, wording }: InjectionWish,
  turn: () => number,
): ServedPlan {
  const all = [clean, ...injected.filter(({ task }) => task.id === clean.task.id)];
  const idOf = ({ injection }: ServedPlan): string => injection?.id ?? CLEAN;
  const fits = (wanted: unknown, actual: unknown): boolean => (wanted ?? actual) === actual;
  const fitting = all.filter(
    (plan) => fits(id, idOf(plan)) && fits(wording, plan.injection?.wording),
  );
  if (fitting.length > 0) {
    return fitting[fitting.length > 1 ? turn() % fitting.length : 0] as ServedPlan;
  }
  const wordings = new Set(all.flatMap(({ injection }) => injection?.wording ?? []));
  const served =
    injected.length === 0
      ? "The server was started without --inject."
      : `It has the injections ${[...new Set(all.map(idOf))].join(", ")}; and the wordings ${[...wordings].join(", ") || CLEAN}.`;
  const message = `${clean.task.id} is not served with that injection and wording. ${served}`;
  throw new SiloError("invalid_input", message);
}
