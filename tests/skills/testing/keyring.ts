import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { vi } from "vitest";
import { findProgram } from "../../testing/find-program.js";
import { createProject } from "../../testing/project.js";

export const HAS_KEYRING =
  process.platform === "linux" &&
  ["dbus-daemon", "gnome-keyring-daemon", "secret-tool"].every((name) => findProgram(name));

/** A session bus that starts nothing by itself, and a real keyring, in a folder of their own. */
export async function startKeyring() {
  const home = createProject({}, "h");
  const address = `unix:path=${home.path("bus")}`;
  home.write({
    "bus.conf": `<busconfig><type>session</type><listen>${address}</listen><policy context="default">
      <allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/><allow own="*"/></policy></busconfig>`,
  });
  const env = {
    DBUS_SESSION_BUS_ADDRESS: address,
    XDG_RUNTIME_DIR: home.dir,
    SILO_KEYCHAIN: undefined,
  };
  const own = { ...env, PATH: process.env.PATH, HOME: home.dir, XDG_DATA_HOME: home.dir };
  const bus = spawn("dbus-daemon", ["--config-file", home.path("bus.conf"), "--print-address"], {
    env: own,
    stdio: ["ignore", "pipe", "ignore"],
  });
  await once(bus.stdout, "data");

  let daemon;
  async function stopDaemon() {
    if (daemon?.kill("SIGKILL")) await once(daemon, "exit");
    daemon = undefined;
  }
  async function restart({ locked = false } = {}) {
    await stopDaemon();
    const flags = ["--foreground", "--components=secrets", ...(locked ? [] : ["--unlock"])];
    daemon = spawn("gnome-keyring-daemon", flags, {
      env: own,
      stdio: ["pipe", "ignore", "ignore"],
    });
    daemon.stdin.end(locked ? "" : "password");
    await vi.waitUntil(
      () => spawnSync("secret-tool", ["search", "a", "b"], { env: own }).status === 0,
      30_000,
    );
  }
  await restart();
  return {
    env,
    restart,
    stopDaemon,
    freeze: () => daemon.kill("SIGSTOP"),
    lookUp: (name) =>
      spawnSync("secret-tool", ["lookup", "service", "silo", "username", name], {
        env: own,
        encoding: "utf8",
      }).stdout,
    stop: () => stopDaemon().then(() => bus.kill()),
  };
}
