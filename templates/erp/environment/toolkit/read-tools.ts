import { object, type Schema, type SiloTool } from "@burn0/silo";
import { all, find } from "../domain/lookup.js";
import type { Rows, State, Table } from "../state.js";
import { idOf } from "./fields.js";

type Named = { name: string; description: string };

export function readTool<Input>(
  tool: Named & { inputSchema: Schema<Input>; run(state: State, input: NoInfer<Input>): unknown },
): SiloTool<State> {
  return { ...tool, readOnly: true, run: (state, input) => tool.run(state, input as Input) };
}

/** Declares a tool that shows one record, with the notes that people have left on it. */
export function getTool<Name extends Table>({
  table,
  key,
  show,
  ...named
}: Named & {
  table: Name;
  key: string;
  show?: (state: State, row: Rows[Name]) => object;
}): SiloTool<State> {
  return readTool({
    ...named,
    inputSchema: object({ [key]: idOf(table) }),
    run(state, input) {
      const row = find(state, table, input[key] as string);
      return { ...(show?.(state, row) ?? row), notes: all(state, "notes", { recordId: row.id }) };
    },
  });
}
