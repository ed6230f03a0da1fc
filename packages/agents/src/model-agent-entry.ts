import { fileURLToPath } from "node:url";

/** The built module whose default export makes the model agent from `ModelAgentOptions`. */
export function modelAgentEntry(): string {
  return fileURLToPath(new URL("../dist/model-agent.js", import.meta.url));
}
