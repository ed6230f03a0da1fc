import { join } from "node:path";
import type { ValidationReport } from "@burn0/silo-core";
import { openEnvironment, scanEnvironments, siloPaths } from "@burn0/silo-project";
import { Environment } from "../environment.js";
import type { ProjectContext } from "../project-context.js";

export type EnvironmentSummary = {
  name: string;
  template: string | null;
  dir: string;
  /** Why it cannot be opened, if it cannot. */
  error?: { code: string; message: string };
};

export type CreateOptions = {
  name: string;
  /** A built-in name, an installed package or a folder. The default is "blank". */
  template?: string;
};

export type Environments = {
  list(): Promise<EnvironmentSummary[]>;
  create(options: CreateOptions): Promise<Environment & { templateTitle: string }>;
  /** `name` may be left out when the project has only one environment. */
  open(name?: string): Promise<Environment>;
  /** Like `env.validate()`, and an environment that cannot be opened is a finding too. */
  validate(name?: string): Promise<ValidationReport>;
};

export function environmentsOf(context: ProjectContext): Environments {
  const { root } = context;
  return {
    list: async () => summarise(root),
    async create({ name, template = "blank" }) {
      const { createEnvironment } = await import("@burn0/silo-templates");
      const { folder, title } = await createEnvironment({ ...context, name, template });
      return Object.assign(new Environment(context, folder), { templateTitle: title });
    },
    open: async (name) => new Environment(context, openEnvironment(root, name)),
    async validate(name) {
      const { validate } = await import("../validation/validate.js");
      return validate(context, name ?? openEnvironment(root).name);
    },
  };
}

function summarise(root: string): EnvironmentSummary[] {
  const { environments, problems } = scanEnvironments(root);
  const sound = environments.map(({ name, manifest, dir }) => ({
    name,
    template: manifest.template ?? null,
    dir,
  }));
  const broken = problems.map(({ name, error: { code, message } }) => ({
    name,
    template: null,
    dir: join(siloPaths(root).environments, name),
    error: { code, message },
  }));
  return [...sound, ...broken];
}
