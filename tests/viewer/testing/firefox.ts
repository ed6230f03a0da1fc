import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { findProgram } from "../../testing/find-program.js";
import { createProject } from "../../testing/project.js";

export const FIREFOX = findProgram("firefox-esr", "firefox");

/** Starts Firefox with a profile of its own, and connects to it by WebDriver BiDi. */
async function connect(): Promise<WebSocket> {
  // With no names to look up and no proxy, it reaches nothing on the network by itself.
  const prefs = 'user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);';
  const { dir } = createProject({ "user.js": prefs });
  const flags = ["--headless", "--no-remote", "--profile", dir, "--remote-debugging-port", "0"];
  const firefox = spawn(FIREFOX ?? "", flags, { env: { ...process.env, HOME: dir } });
  const exited = once(firefox, "exit");
  onTestFinished(async () => {
    firefox.kill();
    await exited;
  });
  let printed = "";
  for await (const [chunk] of on(firefox.stderr, "data", { close: ["end"] })) {
    const [address] = /ws:\/\/127\.0\.0\.1:\d+(?=\s)/.exec((printed += String(chunk))) ?? [];
    if (!address) continue;
    const socket = new WebSocket(`${address}/session`);
    await once(socket, "open");
    return socket;
  }
  throw new Error(`Firefox did not start:\n${printed}`);
}

/** The text of each page, once its selector finds something. */
export async function readInFirefox(pages: [url: string, selector: string][]): Promise<string[]> {
  const socket = await connect();
  const send = async (method: string, params: object) => {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const reply = JSON.parse(String((await once(socket, "message"))[0]));
    if (reply.type !== "success") throw new Error(`${method}: ${reply.message}`);
    return reply.result;
  };
  await send("session.new", { capabilities: {} });
  const texts: string[] = [];
  for (const [url, selector] of pages) {
    const { context } = await send("browsingContext.create", { type: "tab" });
    await send("browsingContext.navigate", { context, url, wait: "complete" });
    const expression = `new Promise(function look(resolve) {
      if (document.querySelector(${JSON.stringify(selector)})) resolve(document.body.innerText);
      else setTimeout(look, 50, resolve);
    })`;
    const { result } = await send("script.evaluate", {
      expression,
      target: { context },
      awaitPromise: true,
    });
    texts.push(result.value);
  }
  socket.close();
  return texts;
}
