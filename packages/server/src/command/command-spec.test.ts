import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { commandSpec } from "./command-spec.js";

const cwd = fs.mkdtempSync(join(tmpdir(), "silo-command-"));
afterAll(() => fs.rmSync(cwd, { recursive: true }));

it.each([
  ["python3 agent.py", "agent.py", true],
  ['python3 "my agent.py"', "my agent.py", true],
  ["python3 -m agent", "agent.py", true],
  ["run --config=a.json&&true", "a.json", true],
  ["python3 agent.py 2> log.txt", "log.txt", false],
  ["python3 agent.py", "other.py", false],
])("the hash of %s follows %s: %s", (command, file, follows) => {
  const hashWith = (text) => {
    fs.writeFileSync(join(cwd, file), text);
    return commandSpec(command, cwd).hash;
  };
  expect(hashWith("one") !== hashWith("two")).toBe(follows);
});

it("keeps a key that the command sets out of its label", () => {
  expect(commandSpec("API_KEY=not-a-real-key run", cwd).label).toBe("API_KEY=*** run");
  expect(commandSpec("run --token 'a b' -v", cwd).label).toBe("run --token *** -v");
});

it("refuses an empty command", () => {
  expect(() => commandSpec(" ", cwd)).toThrow("needs a command");
});
