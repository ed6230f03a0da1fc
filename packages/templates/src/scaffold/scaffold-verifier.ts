import { assertSafeName, type EnvironmentFolder, scanTasks } from "@burn0/silo-project";
import { addStub, type Scaffolded } from "./add-stub.js";

export type NewVerifier = { id: string; taskId: string; name?: string };

/**
 * Adds a verifier that fails every run until it is written. The task may not exist yet, or may
 * have another verifier: validation reports both.
 */
export async function scaffoldVerifier(
  folder: EnvironmentFolder,
  { id, taskId, name }: NewVerifier,
): Promise<Scaffolded> {
  assertSafeName(id, "verifier");
  assertSafeName(taskId, "task");
  const task = scanTasks(folder).tasks.find((it) => it.id === taskId);
  return addStub(folder, {
    kind: "verifier",
    definition: { key: "id", value: id, beside: "check" },
    // With a dot, the file could be taken for a test or a declaration file.
    stem: id.replaceAll(".", "-"),
    imports: ["defineVerifier", "check"],
    literal: `{
  id: ${JSON.stringify(id)},
  taskId: ${JSON.stringify(taskId)},
  name: ${JSON.stringify(name || task?.title || `Verifier for ${taskId}`)},
  // SILO_STUB: remove this comment once the verifier is written.
  // check(final, initial, context) gets the world after and before the rollout, and the answer.
  check() {
    return [check("The verifier is written", false, "this stub fails every run")];
  },
}`,
  });
}
