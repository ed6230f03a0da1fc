import type { ValidationReport } from "@burn0/silo-core";
import type { EnvironmentFolder } from "@burn0/silo-project";
import type { AuditOptions, AuditReport } from "./audit/audit-environment.js";
import { type Baselines, baselinesOf } from "./baselines/baselines-of.js";
import { datasetsOf, type Datasets } from "./data/datasets-of.js";
import type { EvalReport } from "@burn0/silo-eval";
import type { EvalOptions } from "./evals/run-eval.js";
import type { ProjectContext } from "./project-context.js";
import type { RunOptions, RunReport } from "./rollouts/run-task.js";
import type { EpisodeServer, ServeOptions } from "./serving/serve-episodes.js";
import type { McpOptions } from "./serving/serve-mcp.js";
import { tasksOf, type Tasks } from "./tasks/tasks-of.js";
import { toolsOf, type Tools } from "./tools/tools-of.js";
import { verifiersOf, type Verifiers } from "./verifiers/verifiers-of.js";

/** One environment of a project. Get it from `silo.environments`. */
export class Environment {
  readonly name: string;
  readonly folder: EnvironmentFolder;
  readonly data: Datasets;
  readonly tasks: Tasks;
  readonly tools: Tools;
  readonly verifiers: Verifiers;
  readonly baseline: Baselines;
  readonly #context: ProjectContext;

  constructor(context: ProjectContext, folder: EnvironmentFolder) {
    this.#context = context;
    this.name = folder.name;
    this.folder = folder;
    this.data = datasetsOf(context, folder);
    this.tasks = tasksOf(context, folder);
    this.tools = toolsOf(context, folder);
    this.verifiers = verifiersOf(context, folder);
    this.baseline = baselinesOf(context, folder);
  }

  /** Type-checks the environment and checks its wiring. Problems are findings, not exceptions. */
  async validate(): Promise<ValidationReport> {
    const { validate } = await import("./validation/validate.js");
    return validate(this.#context, this.name);
  }

  /** Tries to fool each task's verifier, and stores what succeeds. Holes are findings. */
  async audit(options: AuditOptions = {}): Promise<AuditReport> {
    const { auditEnvironment } = await import("./audit/audit-environment.js");
    return auditEnvironment(this.#context, this.folder, options);
  }

  /** Runs an agent on one task and stores the run. A failed task is a result, not an exception. */
  async run(options: RunOptions = {}): Promise<RunReport> {
    const { runTask } = await import("./rollouts/run-task.js");
    return runTask(this.#context, this.folder, options);
  }

  /** Runs an agent on tasks many times, and stores every run. */
  async eval(options: EvalOptions = {}): Promise<EvalReport> {
    const { runEval } = await import("./evals/run-eval.js");
    const { hideBaseUrls } = await import("./models/hide-base-urls.js");
    return runEval(this.#context, this.folder, hideBaseUrls(options));
  }

  /** Serves one episode to an MCP client until it leaves. There is no run if it called no tool. */
  async mcp(options: McpOptions): Promise<RunReport | undefined> {
    const { serveMcp } = await import("./serving/serve-mcp.js");
    return serveMcp(this.#context, this.folder, options);
  }

  /** Serves episodes to trainers, over MCP and OpenEnv, until the result is closed. */
  async serve(options: ServeOptions = {}): Promise<EpisodeServer> {
    const { serveEpisodes } = await import("./serving/serve-episodes.js");
    return serveEpisodes(this.#context, this.folder, options);
  }
}
