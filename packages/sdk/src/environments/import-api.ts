import { resolve } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { importEnvironment, type ImportReport, listMcpTools } from "@burn0/silo-importers/internal";
import { startCommand } from "@burn0/silo-runner/internal";
import type { ProjectContext } from "../project-context.js";
import type { CreateOptions } from "./create-options.js";

const MCP_TIMEOUT_MS = 30_000;

export function importApi(
  { root, cwd }: ProjectContext,
  options: CreateOptions,
): Promise<ImportReport> {
  const { name, template, openapi, tools, mcp, timeoutMs = MCP_TIMEOUT_MS } = options;
  const sources = [openapi, tools, mcp].filter((source) => source !== undefined);
  if (sources.length !== 1 || template !== undefined || sources[0]?.trim() === "") {
    throw new SiloError(
      "invalid_option",
      'Give one of --template NAME, --openapi FILE, --tools FILE and --mcp "COMMAND". --include goes with the last three.',
    );
  }
  const request = { root, name, include: [options.include ?? []].flat() };
  if (mcp === undefined) {
    const origin = resolve(cwd, openapi ?? tools ?? "");
    return importEnvironment({ ...request, kind: openapi ? "openapi" : "tools", origin });
  }
  const load = (): Promise<unknown> =>
    listMcpTools({
      command: mcp,
      timeoutMs,
      start: (signal) => startCommand(mcp, { cwd, env: process.env, signal, hasInput: true }),
    });
  return importEnvironment({ ...request, kind: "tools", origin: "the server's list", load });
}
