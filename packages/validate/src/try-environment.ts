import { fileURLToPath } from "node:url";
import { type Finding, isSiloError, type SiloTask } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import { compileEnvironment, type EnvironmentFolder } from "@burn0/silo-project";
import { error, findingOf } from "./finding.js";
import type { Inventory, ProbeReport } from "./probe/probe-report.js";

/** Calls one export of a module in another process, and throws `timed_out` past the limit. */
export type IsolatedCaller = <T>(call: {
  module: string;
  name: string;
  args: unknown[];
  timeoutMs: number;
}) => Promise<T>;

/** What running the environment showed, and the files that it is made of; or why it cannot load. */
export type Trial = (ProbeReport & { inputs: string[] }) | { failure: Finding; cause?: Finding };

const isTimeout = (thrown: unknown): boolean => isSiloError(thrown) && thrown.code === "timed_out";

const firstCause = (thrown: unknown): unknown =>
  isSiloError(thrown) && isSiloError(thrown.cause) ? firstCause(thrown.cause) : thrown;

export async function tryEnvironment(
  folder: EnvironmentFolder,
  tasks: SiloTask[],
  probe: IsolatedCaller,
  timeoutMs: number,
): Promise<Trial> {
  const compiled = await compileEnvironment(folder).catch((thrown: unknown) => ({
    failure: findingOf(thrown),
    cause: findingOf(firstCause(thrown)),
  }));
  if ("failure" in compiled) return compiled;
  const { inputs } = compiled.module;
  const module = fileURLToPath(new URL("../dist/validate-probe.js", import.meta.url));
  const call = <T>(name: string): Promise<T> =>
    probe<T>({ module, name, args: [compiled, tasks], timeoutMs });
  const describe = (thrown: unknown): string =>
    isTimeout(thrown)
      ? `did not finish within ${timeoutMs} ms. If it needs longer, set SILO_VALIDATE_TIMEOUT_MS.`
      : `failed: ${messageOf(thrown)}`;
  const loadFailure = (thrown: unknown): Finding =>
    isSiloError(thrown) && thrown.code === "environment_load_failed"
      ? findingOf(thrown)
      : error(
          "environment_load_failed",
          `Loading environment "${folder.name}" ${describe(thrown)}`,
        );

  try {
    return { ...(await call<ProbeReport>("probeEnvironment")), inputs };
  } catch (thrown) {
    if (isSiloError(thrown) && thrown.code === "environment_load_failed") {
      return { failure: loadFailure(thrown) };
    }
    // The process hung or died. Loading alone tells whether that is where, and gives the counts.
    const inventory = await call<Inventory>("takeInventory").catch(loadFailure);
    if ("level" in inventory) return { failure: inventory };
    const code = isTimeout(thrown) ? "timed_out" : "environment_crashed";
    const findings = [error(code, `Running createState() and the verifiers ${describe(thrown)}`)];
    return { ...inventory, findings, repeats: [], inputs };
  }
}
