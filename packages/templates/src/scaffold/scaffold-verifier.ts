import { assertSafeName, type EnvironmentFolder, scanTasks } from "@burn0/silo-project";
import { addStub, type Scaffolded } from "./add-stub.js";

export type NewVerifier = { id: string; taskId: string; name?: string };

const STUB = `// SILO_STUB: remove this comment once the verifier is written.
// check(final, initial, context) gets the world after and before the rollout, and the answer.
check() {
  return [check("The verifier is written", false, "this stub fails every run")];
}`;

const indented = (text: string): string => text.replaceAll(/^/gm, "  ");

/** Adds a verifier with this `check` method. It takes the place of a stub that nobody has edited. */
export function writeVerifier(
  folder: EnvironmentFolder,
  { id, taskId, name }: NewVerifier,
  { imports, method }: { imports: string[]; method: string },
): Scaffolded {
  assertSafeName(id, "verifier");
  assertSafeName(taskId, "task");
  const task = scanTasks(folder).tasks.find((it) => it.id === taskId);
  const literal = (title: string | undefined, body: string): string => `{
  id: ${JSON.stringify(id)},
  taskId: ${JSON.stringify(taskId)},
  name: ${JSON.stringify(title || task?.title || `Verifier for ${taskId}`)},
${indented(body)},
}`;
  return addStub(folder, {
    kind: "verifier",
    definition: { key: "id", value: id, beside: "check" },
    // With a dot, the file could be taken for a test or a declaration file.
    stem: id.replaceAll(".", "-"),
    imports: ["defineVerifier", ...imports],
    literal: literal(name, method),
    ...(method !== STUB && {
      replaces: { imports: ["defineVerifier", "check"], literal: literal(undefined, STUB) },
    }),
  });
}

/**
 * Adds a verifier that fails every run until it is written. The task may not exist yet, or may
 * have another verifier: validation reports both.
 */
export async function scaffoldVerifier(
  folder: EnvironmentFolder,
  verifier: NewVerifier,
): Promise<Scaffolded> {
  return writeVerifier(folder, verifier, { imports: ["check"], method: STUB });
}
