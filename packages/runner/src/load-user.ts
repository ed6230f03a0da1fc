import type { JsonObject, SimulatedUser } from "@burn0/silo-core";
import { importDefault } from "@burn0/silo-project/internal";
import { loadModelFile, type ModelFile } from "./load-model-file.js";
import type { RolloutPlan } from "./rollout.js";

type HasUser = Pick<RolloutPlan, "user">;
type UserFactory = (
  options: JsonObject,
  variables: NodeJS.ProcessEnv,
  file?: ModelFile,
) => SimulatedUser;

/**
 * Imports a plan's user into this process. The result makes the user of one rollout. It is
 * undefined where there is nothing to load: an episode plays a script by itself. A model's key
 * is looked for in `variables`.
 */
export async function loadUser(
  { user }: HasUser,
  variables: NodeJS.ProcessEnv = process.env,
): Promise<(() => SimulatedUser) | undefined> {
  if (!user) return undefined;
  const { module, label, options } = user;
  const { default: main } = await importDefault<unknown>(module, label, {
    code: "environment_load_failed",
    example: '(messages) => "Yes."',
  });
  if (!options) return () => main as SimulatedUser;
  const file = await loadModelFile(user);
  return () => (main as UserFactory)(options, variables, file);
}

/** One rollout's user, loaded when first spoken to, so that trouble in loading ends that run only. */
export function userOf(plan: HasUser, variables?: NodeJS.ProcessEnv): SimulatedUser | undefined {
  if (!plan.user) return undefined;
  let user: SimulatedUser | undefined;
  return async (messages, context) => {
    user ??= (await loadUser(plan, variables))?.();
    return user ? user(messages, context) : null;
  };
}
