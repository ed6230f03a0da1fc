import { resolve } from "node:path";
import { findProjectRoot } from "@burn0/silo-project";
import { environmentsOf, type Environments } from "./environments/environments-of.js";
import { templates, type Templates } from "./environments/templates.js";
import { evalsOf, type Evals } from "./evals/evals-of.js";
import type { ProjectContext } from "./project-context.js";
import { runsOf, type Runs } from "./runs/runs-of.js";

export type OpenOptions = {
  /** Where to look for `.silo/`, upwards. The default is the process's folder. */
  cwd?: string;
};

/** A project: the folder that holds `.silo/`. */
export class Silo {
  readonly root: string;
  readonly environments: Environments;
  readonly runs: Runs;
  readonly evals: Evals;
  readonly templates: Templates = templates;

  private constructor(context: ProjectContext) {
    this.root = context.root;
    this.environments = environmentsOf(context);
    this.runs = runsOf(context);
    this.evals = evalsOf(context);
  }

  /** Writes nothing, and works with or without `await`. */
  static open(options: OpenOptions = {}): Silo {
    const cwd = resolve(options.cwd ?? ".");
    return new Silo({ root: findProjectRoot(cwd), cwd });
  }
}
