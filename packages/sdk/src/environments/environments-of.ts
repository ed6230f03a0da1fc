import { join } from "node:path";
import type { ValidationReport } from "@burn0/silo-core";
import type { ImportReport } from "@burn0/silo-importers/internal";
import { openEnvironment, scanEnvironments, siloPaths } from "@burn0/silo-project";
import { Environment } from "../environment.js";
import type { ProjectContext } from "../project-context.js";
import type { CreateOptions } from "./create-options.js";

export type EnvironmentSummary = {
  name: string;
  template: string | null;
  dir: string;
  /** Why it cannot be opened, if it cannot. */
  error?: { code: string; message: string };
};

export type Environments = {
  list(): Promise<EnvironmentSummary[]>;
  create(
    options: CreateOptions,
  ): Promise<Environment & { templateTitle: string; imported?: ImportReport }>;
  /** `name` may be left out when the project has only one environment. */
  open(name?: string): Promise<Environment>;
  /** Like `env.validate()`, and an environment that cannot be opened is a finding too. */
  validate(name?: string): Promise<ValidationReport>;
};

export function environmentsOf(context: ProjectContext): Environments {
  const { root } = context;
  return {
    list: async () => summarise(root),
    async create(options) {
      const { name, template = "blank", openapi, tools, mcp, include } = options;
      const source = openapi ?? tools ?? mcp;
      if (source !== undefined || include?.length) {
        const { importApi } = await import("./import-api.js");
        const imported = await importApi(context, options);
        const environment = new Environment(context, openEnvironment(root, name));
        return Object.assign(environment, { templateTitle: source ?? "", imported });
      }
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
