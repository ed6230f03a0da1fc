import { statSync } from "node:fs";
import { resolve } from "node:path";
import { isSiloError, SiloError, type SiloTask } from "@burn0/silo-core";
import { compileModule, type EnvironmentFolder } from "@burn0/silo-project";
import { type AgentSpec, hashOf } from "@burn0/silo-runner";

export type UserOptions = {
  /** The model that plays a task's brief, such as "openai/gpt-4o". */
  userModel?: string;
  /** Its server. The default is `baseUrl`, where `model` has the same provider. */
  userBaseUrl?: string;
};

type Options = UserOptions & { model?: string; baseUrl?: string };

async function moduleSpec(folder: EnvironmentFolder, id: string, path: string): Promise<AgentSpec> {
  const file = resolve(folder.dir, path);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    const message = `Task "${id}" names the user ${path}, but there is no file at ${file}.`;
    throw new SiloError("user_module_missing", message);
  }
  const module = await compileModule(folder.root, file).catch((cause: unknown) => {
    if (!isSiloError(cause) || cause.code !== "compile_failed") throw cause;
    const message = `The user ${path} of task "${id}" does not compile: ${cause.message}`;
    throw new SiloError("environment_load_failed", message, { cause });
  });
  return { module, label: path, hash: module.hash };
}

async function modelSpec(model: string, brief: string, options: Options): Promise<AgentSpec> {
  const sameProvider = options.model?.split("/")[0] === model.split("/")[0];
  const baseUrl = options.userBaseUrl ?? (sameProvider ? options.baseUrl : undefined);
  const { hideBaseUrl, modelUserEntry } = await import("@burn0/silo-agents");
  const hidden = baseUrl === undefined ? undefined : hideBaseUrl(baseUrl);
  // A spec is stored and sent on, so the URL's secret parts reach the rollout as variables.
  Object.assign(process.env, hidden?.variables);
  const given = { model, brief, ...(hidden && { baseUrl: hidden.baseUrl }) };
  const hash = hashOf(JSON.stringify(given));
  return { module: modelUserEntry(), options: given, label: model, hash };
}

/** Who plays each task's user. A script needs nobody, and a brief with no model gets nobody. */
export function chooseUser(
  folder: EnvironmentFolder,
  options: Options,
): (task: SiloTask) => Promise<AgentSpec> | undefined {
  const { userModel, userBaseUrl } = options;
  if (userBaseUrl !== undefined && userModel === undefined) {
    throw new SiloError("invalid_option", "--user-base-url needs --user-model.");
  }
  const modules = new Map<string, Promise<AgentSpec>>();
  return ({ id, user: { module, brief } = {} }) => {
    if (module !== undefined) {
      if (!modules.has(module)) modules.set(module, moduleSpec(folder, id, module));
      return modules.get(module);
    }
    if (brief === undefined || userModel === undefined) return undefined;
    return modelSpec(userModel, brief, options);
  };
}
