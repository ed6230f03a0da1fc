import { afterAll, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { createDesk } from "./testing/desk.js";

afterAll(removeProjects);

it.each(["serve --port 0", "mcp --task NOTE"])(
  "silo %s refuses faults on a misspelt tool before it serves",
  async (command) => {
    const { status, stdout, stderr } = await createDesk().silo(
      `${command} --faults timeout=1@wrte`,
    );
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain('no tool named "wrte". Did you mean "write"?');
  },
);
