import { fileURLToPath } from "node:url";
import { type Finding, isSiloError, type SiloTask } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import { compileEnvironment, type EnvironmentFolder } from "@burn0/silo-project";
import { error, findingOf } from "./finding.js";
import type { Inventory } from "./checks/check-wiring.js";
import type { ProbeReport } from "./entries/validate-probe.js";

/** Calls one export of a module in another process, and throws `timed_out` past the limit. */
export type IsolatedCaller = <T>(call: {
  module: string;
  name: string;
  args: unknown[];
  timeoutMs: number;
}) => Promise<T>;

/** What running the environment showed, and the files that it is made of; or why it cannot load. */
export type Trial = (ProbeReport & { inputs: string[] }) | { failure: Finding; cause?: Finding };

const codeOf = (thrown: unknown): string => (isSiloError(thrown) ? thrown.code : "");
const isTimeout = (thrown: unknown): boolean => codeOf(thrown) === "timed_out";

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
  const { name } = folder;
  const { inputs } = compiled.module;
  const module = fileURLToPath(new URL("../dist/validate-probe.js", import.meta.url));
  const call = <T>(job: string): Promise<T> =>
    probe<T>({ module, name: job, args: [compiled, tasks, folder.dir], timeoutMs });
  const describe = (thrown: unknown): string =>
    isTimeout(thrown)
      ? `did not finish within ${timeoutMs} ms. If it needs longer, set SILO_VALIDATE_TIMEOUT_MS.`
      : `failed: ${messageOf(thrown)}`;
  const loadFailure = (thrown: unknown): Finding =>
    codeOf(thrown) === "environment_load_failed"
      ? findingOf(thrown)
      : error("environment_load_failed", `Loading environment "${name}" ${describe(thrown)}`);

  try {
    return { ...(await call<ProbeReport>("probeEnvironment")), inputs };
  } catch (thrown) {
    if (codeOf(thrown) === "environment_load_failed") return { failure: findingOf(thrown) };
    // The process hung or died. Loading alone tells whether that is where, and gives the counts.
    const inventory = await call<Inventory>("takeInventory").catch(loadFailure);
    if ("level" in inventory) return { failure: inventory };
    const code = isTimeout(thrown) ? "timed_out" : "environment_crashed";
    const findings = [error(code, `Running createState() and the verifiers ${describe(thrown)}`)];
    return { ...inventory, findings, repeats: [], inputs };
  }
}
