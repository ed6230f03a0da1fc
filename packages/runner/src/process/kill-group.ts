import { spawnSync } from "node:child_process";

/** Ends a process that leads its own group, with everything that it started. */
export function killGroup(pid: number): void {
  if (process.platform === "win32") {
    spawnSync("taskkill", ["/pid", String(pid), "/T", "/F"], {
      stdio: "ignore",
      windowsHide: true,
    });
    return;
  }
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
    // It has already gone.
  }
}

/** Ends what an exited process left in its group. On Windows its id may be another's by now. */
export function killLeftovers(pid: number): void {
  if (process.platform !== "win32") killGroup(pid);
}
