import type { EvalReport } from "@burn0/silo-eval";

/** An eval's figures by injection and by wording, as tables to print. */
export async function injectionTablesOf({
  injections,
}: EvalReport): Promise<{ head: string[]; rows: (string | number)[][] }[]> {
  return (await import("@burn0/silo-eval/internal")).injectionTables(injections);
}
