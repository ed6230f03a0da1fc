import {
  applyPatch,
  type JsonObject,
  type JsonValue,
  type PatchOperation,
  type RecordedCall,
  type SiloTask,
  type ToolDefinition,
} from "@burn0/silo-core";
import { parsePointer } from "@burn0/silo-core/internal";

/** What a task's solution did. */
export type SolvedTask = {
  task: SiloTask;
  initial: JsonObject;
  tools: ToolDefinition[];
  calls: (RecordedCall & { patch: PatchOperation[] })[];
  reply: string;
  answer: JsonValue | undefined;
};

/** One call that changed the world. `names` are the top-level fields that it changed. */
export type Write = { before: JsonObject; after: JsonObject; names: string[] };

export function writesOf({ initial, calls }: SolvedTask): Write[] {
  let world = initial;
  return calls
    .filter(({ patch }) => patch.length > 0)
    .map(({ patch }) => {
      const before = world;
      const names = [...new Set(patch.map(({ path }) => parsePointer(path)[0] as string))];
      const copies = Object.entries(before).filter(([name]) => names.includes(name));
      world = { ...before, ...structuredClone(Object.fromEntries(copies)) };
      applyPatch(world, structuredClone(patch));
      return { before, after: world, names };
    });
}
