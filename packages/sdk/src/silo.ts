import { resolve } from "node:path";
import { SiloError } from "@burn0/silo-core";
import type { Comparison, ExportReport, QueueWorker, RegradeReport } from "@burn0/silo-eval";
import type { JudgeCheckReport } from "@burn0/silo-eval/internal";
import { findProjectRoot } from "@burn0/silo-project";
import type { ViewerOptions, ViewerServer } from "@burn0/silo-viewer";
import type { CompareOptions } from "./compare/compare.js";
import type { DoctorReport } from "./doctor/doctor-report.js";
import { environmentsOf, type Environments } from "./environments/environments-of.js";
import { templates, type Templates } from "./environments/templates.js";
import { evalsOf, type Evals } from "./evals/evals-of.js";
import type { ExportOptions } from "./export/export-runs.js";
import type { JudgeCheckOptions } from "./judges/check-judge.js";
import type { ProjectContext } from "./project-context.js";
import type { WorkerOptions } from "./queue/work.js";
import type { RegradeOptions } from "./regrade/regrade.js";
import { runsOf, type Runs } from "./runs/runs-of.js";
import { secrets, type Secrets } from "./secrets/secrets.js";
import { type Skills, skillsOf } from "./skills/skills-of.js";
import type { ReportOptions, WrittenReport } from "./viewing/view.js";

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
  readonly skills: Skills;
  readonly secrets: Secrets = secrets;
  readonly #context: ProjectContext;

  private constructor(context: ProjectContext) {
    this.#context = context;
    this.root = context.root;
    this.environments = environmentsOf(context);
    this.runs = runsOf(context);
    this.evals = evalsOf(context);
    this.skills = skillsOf(context);
  }

  /** Writes nothing, and works with or without `await`. */
  static open(options: OpenOptions = {}): Silo {
    // A bare path has no `cwd`, so it would open whatever project the process is in.
    if (typeof options === "string" || options instanceof URL) {
      throw new SiloError("invalid_option", "Give the folder as Silo.open({ cwd }).");
    }
    const cwd = resolve(options.cwd ?? ".");
    return new Silo({ root: findProjectRoot(cwd), cwd });
  }

  /** Tries what Silo needs of this machine and this project. */
  async doctor(): Promise<DoctorReport> {
    const { doctor } = await import("./doctor/doctor.js");
    return doctor(this.#context);
  }

  /** Pairs two evals by task. Differences are `b` less `a`. */
  async compare(a: string, b: string, options: CompareOptions = {}): Promise<Comparison> {
    const { compare } = await import("./compare/compare.js");
    return compare(this.root, a, b, options);
  }

  /** Grades a stored run or eval with today's verifiers, and changes nothing. */
  async regrade(id: string, options?: RegradeOptions): Promise<RegradeReport> {
    const { regrade } = await import("./regrade/regrade.js");
    return regrade(this.#context, id, options);
  }

  /** Runs a judge over a file of labelled examples, and says how often it agrees. */
  async checkJudge(file: string, options: JudgeCheckOptions): Promise<JudgeCheckReport> {
    const { checkJudge } = await import("./judges/check-judge.js");
    return checkJudge(this.#context, file, options);
  }

  /** Runs the rollouts that evals put on a queue, until it is closed. It needs no project. */
  async worker(options: WorkerOptions): Promise<QueueWorker> {
    const { work } = await import("./queue/work.js");
    return work(this.#context, options);
  }

  /** Streams a stored run or eval to a file or a stream. */
  async export(id: string, options: ExportOptions): Promise<ExportReport> {
    const { exportRuns } = await import("./export/export-runs.js");
    return exportRuns(this.#context, id, options);
  }

  /** Serves the viewer on loopback, until `close()`. */
  async view(options?: ViewerOptions): Promise<ViewerServer> {
    const { startViewer } = await import("./viewing/view.js");
    return startViewer(this.root, options, this.#context.cwd);
  }

  /** Writes a stored run or eval as one HTML file that needs no server. */
  async report(id: string, options?: ReportOptions): Promise<WrittenReport> {
    const { writeReport } = await import("./viewing/view.js");
    return writeReport(this.#context, id, options);
  }
}
