import fs from "node:fs";
import { expect } from "vitest";

export const runsOf = (project) =>
  fs.readdirSync(project.path(".silo/runs")).map((id) => ({
    ...project.readJson(`.silo/runs/${id}/run.json`),
    file: (name) => project.read(`.silo/runs/${id}/${name}`),
  }));

/** One folder and one row for each trial. */
export function expectEachOnce(project, count) {
  const trials = Array.from({ length: count }, (_, trial) => trial);
  const sorted = (list) => list.map(({ trial }) => trial).sort((a, b) => a - b);
  const rows = project.read(project.rowsFile()).trim().split("\n");
  expect(sorted(runsOf(project))).toEqual(trials);
  expect(sorted(rows.map((line) => JSON.parse(line)))).toEqual(trials);
}

/** From trial 2 on, it says so and waits for a file named "go" in its worker's folder. */
export const WAITS = `
  mark(trial);
  if (trial >= 2 && !fs.existsSync("go")) console.error("waiting " + trial);
  while (trial >= 2 && !fs.existsSync("go")) await sleep(20);
  await callTool("add", {});
`;

export const GO = { files: { go: "" } };
export const PATIENTLY = { timeout: 30_000 };
