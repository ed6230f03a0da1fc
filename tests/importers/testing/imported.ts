import { Silo } from "@burn0/silo";
import { expect } from "vitest";
import type { Project } from "../../testing/project.js";

export const environmentsIn = (project: Project) => Silo.open({ cwd: project.dir }).environments;

export async function expectValid(project: Project): Promise<void> {
  const { findings } = await environmentsIn(project).validate("api");
  expect(findings.filter(({ code }) => code !== "silo_not_installed")).toEqual([]);
}

/** Plays the first task with `agent`, and throws what the agent threw, so that it can assert. */
export async function play(project: Project, agent) {
  let thrown: unknown;
  const env = await environmentsIn(project).open("api");
  const result = await env.run({
    task: "TASK-001",
    agent: (input) =>
      agent(input).then(
        () => "Done.",
        (error: unknown) => void (thrown = error),
      ),
  });
  if (thrown) throw thrown;
  expect(result.terminationReason).toBe("completed");
  return result;
}

/** Gives `send("POST /path", body)`, which resolves to the status and the parsed reply. */
export async function senderOf(http) {
  const { url, key } = await http();
  return async (request: string, body?: unknown) => {
    const [method, path] = request.split(" ");
    const isForm = body instanceof URLSearchParams;
    const headers = {
      authorization: `Bearer ${key}`,
      ...(!isForm && { "content-type": "application/json" }),
    };
    const response = await fetch(url + path, {
      method,
      headers,
      body: isForm ? body : JSON.stringify(body),
    });
    const text = await response.text();
    return [response.status, text === "" ? undefined : JSON.parse(text)];
  };
}
