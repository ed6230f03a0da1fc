import type { SiloTool } from "@burn0/silo";
import type { State } from "../state.js";

// An agent gets only the tools listed here. `silo tool add <name>` writes one and lists it.
export const tools: SiloTool<State>[] = [];
