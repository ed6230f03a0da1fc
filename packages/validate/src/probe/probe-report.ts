import type { Finding } from "@burn0/silo-core";
import type { RepeatedId } from "../checks/repeated-ids.js";

/** What an environment offers. `tools` is left out when they could not be listed. */
export type Inventory = { tools?: string[]; verifiers: { id: string; taskId: string }[] };

export type ProbeReport = Inventory & { findings: Finding[]; repeats: RepeatedId[] };
