import { statSync } from "node:fs";
import { resolve } from "node:path";
import { hideBaseUrl, modelUserEntry } from "@burn0/silo-agents/internal";
import { isSiloError, SiloError, type SiloTask } from "@burn0/silo-core";
import { compileModule, type EnvironmentFolder } from "@burn0/silo-project";
import type { AgentSpec } from "@burn0/silo-runner";
import { hashOf } from "@burn0/silo-runner/internal";
import { checkEndpoint } from "../models/check-endpoint.js";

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

/** Throws for a bad name or a missing key, so that no rollout is spent on finding out. */
function modelSpec(root: string, model: string, options: Options): (brief: string) => AgentSpec {
  const sameProvider = options.model?.split("/")[0] === String(model).split("/")[0];
  const url = options.userBaseUrl ?? (sameProvider ? options.baseUrl : undefined);
  const choice = { model, ...(url !== undefined && { baseUrl: hideBaseUrl(url).baseUrl }) };
  checkEndpoint(root, choice, options);
  return (brief) => ({
    module: modelUserEntry(),
    options: { ...choice, brief },
    label: model,
    hash: hashOf(JSON.stringify([choice, brief])),
  });
}

/** Who plays each task's user. A script needs nobody, and a brief with no model gets nobody. */
export function chooseUser(
  folder: EnvironmentFolder,
  options: Options,
): (task: SiloTask) => Promise<AgentSpec | undefined> {
  const { userModel, userBaseUrl } = options;
  if (userBaseUrl !== undefined && userModel === undefined) {
    throw new SiloError("invalid_option", "--user-base-url needs --user-model.");
  }
  const briefed = userModel === undefined ? undefined : modelSpec(folder.root, userModel, options);
  const modules = new Map<string, Promise<AgentSpec>>();
  return async ({ id, user: { module, brief } = {} }) => {
    if (module !== undefined) {
      if (!modules.has(module)) modules.set(module, moduleSpec(folder, id, module));
      return modules.get(module);
    }
    return brief === undefined ? undefined : briefed?.(brief);
  };
}
