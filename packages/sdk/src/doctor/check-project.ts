import { accessSync, constants, existsSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@burn0/silo-core/internal";
import { compileEnvironment, scanEnvironments, scanTasks } from "@burn0/silo-project";
import { alteredSnapshots } from "@burn0/silo-runner/internal";
import type { ProjectContext } from "../project-context.js";
import type { DoctorCheck } from "./doctor-report.js";

/** Reads and compiles every environment, and runs none of their code. */
export async function checkProject({ root }: ProjectContext): Promise<DoctorCheck> {
  const name = "project";
  const dir = join(root, ".silo");
  if (!existsSync(dir))
    return {
      name,
      status: "pass",
      detail: 'No .silo/ here. Skills need none, and "silo init" makes one',
    };
  let fix = `Make ${dir} a folder that you can write to.`;
  const fixFor = (environment: string): string =>
    `Correct it. "silo env validate --env ${environment}" lists every problem.`;
  try {
    accessSync(dir, constants.W_OK);
    const { environments, problems } = scanEnvironments(root);
    if (problems[0]) {
      fix = fixFor(problems[0].name);
      throw problems[0].error;
    }
    for (const folder of environments) {
      fix = fixFor(folder.name);
      const [problem] = scanTasks(folder).problems;
      if (problem) throw problem.error;
      await compileEnvironment(folder);
    }
    const altered = alteredSnapshots(root).length;
    if (altered > 0) {
      const which = altered === 1 ? "1 snapshot was" : `${altered} snapshots were`;
      return {
        name,
        status: "warn",
        detail: `${which} edited in .silo/snapshots, so their runs cannot be rebuilt or exported`,
        fix: "Keep formatters out of .silo/snapshots. Any run of the same data writes them afresh.",
      };
    }
    const { length } = environments;
    return {
      name,
      status: "pass",
      detail: `${length} ${length === 1 ? "environment compiles" : "environments compile"} in ${dir}`,
    };
  } catch (error) {
    return { name, status: "fail", detail: messageOf(error), fix };
  }
}
