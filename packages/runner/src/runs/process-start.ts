import { readFileSync } from "node:fs";

/** When a process started, in ticks since boot, or "ended" for a zombie. Only Linux says. */
export function processStartOf(pid: number): string | undefined {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)?.split(" ");
    return fields?.[0] === "Z" ? "ended" : fields?.[19];
  } catch {
    return undefined;
  }
}

let own: { start: string | undefined } | undefined;

export const ownProcessStart = (): string | undefined =>
  (own ??= { start: processStartOf(process.pid) }).start;
