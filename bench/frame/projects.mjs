import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { generateWorld } from "./generate-world.mjs";
import { silo } from "./processes.mjs";

const SHOP = fileURLToPath(new URL("../shop", import.meta.url));

/** The path of one of the agents in bench/agents. */
export const agentPath = (name) => fileURLToPath(new URL(`../agents/${name}.mjs`, import.meta.url));

/** A project that holds the environment "shop", with a world of about this many megabytes. */
export function createShop(scratch, megabytes) {
  const cwd = join(scratch, `shop-${megabytes}`);
  const folder = join(cwd, ".silo", "environments", "shop");
  cpSync(SHOP, folder, { recursive: true });
  mkdirSync(join(folder, "data"));
  const json = JSON.stringify(generateWorld(megabytes));
  writeFileSync(join(folder, "data", "world.json"), json);
  return { cwd, json };
}

/** A project made by `silo init`, whose one environment has the template's name. */
export function createFromTemplate(scratch, template) {
  const cwd = join(scratch, template);
  mkdirSync(cwd);
  silo(cwd, "init", template, "--template", template);
  return cwd;
}
