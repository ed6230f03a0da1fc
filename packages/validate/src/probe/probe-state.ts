import { changes, type EnvironmentModule, type Finding, isSiloError } from "@burn0/silo-core";
import {
  CLOCK_SHIFT_MS,
  formatPath,
  type OutsideRead,
  readLimits,
  seedOf,
  watchOutside,
} from "@burn0/silo-core/internal";
import { type CompiledEnvironment, importEnvironment } from "@burn0/silo-project";
import { describeFailure } from "@burn0/silo-project/internal";
import { error } from "../finding.js";
import { collectGarbage } from "./collect-garbage.js";
import { sameInOrder } from "./same-in-order.js";

/** `twin` is a second import of the environment, which shares nothing with the first. */
export type SecondBuild = { twin?: EnvironmentModule; findings: Finding[] };

const CODE = "state_not_deterministic";
const ADVICE =
  "Every rollout must start from the same world: use fixed values, and keep the time in state.now.";

/** A library may look at the clock for reasons of its own, which the second build settles. */
function isOwnRead(read: OutsideRead, { module }: CompiledEnvironment): boolean {
  const caller = read.stack?.split("\n")[1] ?? "";
  return module.inputs.some((input) => caller.includes(`${input}:`));
}

function compare(
  compiled: CompiledEnvironment,
  seed: unknown,
  { value, reads }: { value: unknown; reads: OutsideRead[] },
): Finding[] {
  // The texts of a large world take more memory than the world, so they are made only in doubt.
  if (sameInOrder(value, seed) || JSON.stringify(value) === JSON.stringify(seed)) return [];
  const path = changes(value, seed)[0]?.path;
  const where = path ? `at ${formatPath("state", path)}` : "in the order of their keys";
  const read = reads.find((each) => isOwnRead(each, compiled));
  const cause = read ? ` The code calls ${describeFailure(read, compiled.module)}.` : "";
  return [error(CODE, `Two builds of the world differ ${where}.${cause} ${ADVICE}`)];
}

function buildFailure(thrown: unknown, { module }: CompiledEnvironment): Finding {
  const failure = describeFailure(thrown, module);
  if (isSiloError(thrown)) return error(thrown.code, failure);
  return error("invalid_state", `createState() threw: ${failure}`);
}

/** The seed, unless it cannot be built, and what is wrong with how it is built. */
export async function probeState(
  compiled: CompiledEnvironment,
  environment: EnvironmentModule,
): Promise<{ seed?: unknown; findings: Finding[] }> {
  try {
    const { value: seed, reads } = await watchOutside<unknown>(() =>
      seedOf(environment, readLimits(process.env)),
    );
    const read = reads.find((each) => isOwnRead(each, compiled));
    if (!read) return { seed, findings: [] };
    const message = `createState() calls ${describeFailure(read, compiled.module)}. ${ADVICE}`;
    return { seed, findings: [error(CODE, message)] };
  } catch (thrown) {
    return { findings: [buildFailure(thrown, compiled)] };
  }
}

/** Catches what no watch can: a time read while loading, `crypto`, a library's own chance. */
export async function buildAgain(
  compiled: CompiledEnvironment,
  seed: unknown,
): Promise<SecondBuild> {
  await collectGarbage(compiled);
  let twin: EnvironmentModule | undefined;
  const rebuild = async (): Promise<unknown> =>
    (twin = await importEnvironment(compiled, { fresh: true })).createState();
  try {
    const findings = compare(compiled, seed, await watchOutside(rebuild, CLOCK_SHIFT_MS));
    return { twin, findings };
  } catch (thrown) {
    return { twin, findings: [buildFailure(thrown, compiled)] };
  }
}
