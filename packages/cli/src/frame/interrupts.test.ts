import { afterEach, expect, it, vi } from "vitest";
import { watchInterrupts } from "./interrupts.js";

afterEach(() => {
  vi.restoreAllMocks();
});

it("aborts on a first Ctrl-C, ignores npx's echo of it, and exits on a later one", () => {
  const exit = vi.spyOn(process, "exit").mockImplementation(() => undefined as never);
  const now = vi.spyOn(Date, "now").mockReturnValue(1000);
  const before = process.listeners("SIGINT");
  const interrupts = watchInterrupts();
  interrupts.start();
  const press = process.listeners("SIGINT").find((listener) => !before.includes(listener))!;

  press("SIGINT");
  press("SIGINT");
  expect(interrupts.signal.reason.code).toBe("interrupted");
  expect(exit).not.toHaveBeenCalled();

  now.mockReturnValue(2000);
  press("SIGINT");
  expect(exit).toHaveBeenCalledWith(130);

  interrupts.stop();
  expect(process.listeners("SIGINT")).toEqual(before);
});
