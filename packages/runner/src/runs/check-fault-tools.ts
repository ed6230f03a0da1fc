import { type Faults, SiloError, type ToolDefinition } from "@burn0/silo-core";
import { didYouMean } from "@burn0/silo-core/internal";

/** A misspelt tool would meet no fault, and its agent would seem to have coped. */
export function checkFaultTools({ rules }: Faults, definitions: ToolDefinition[]): void {
  for (const tool of rules.flatMap(({ tools = [] }) => tools)) {
    if (definitions.some(({ name }) => name === tool)) continue;
    const names = definitions.map(({ name }) => name);
    throw new SiloError(
      "invalid_option",
      `--faults: there is no tool named ${JSON.stringify(tool)}.${didYouMean(tool, names)}`,
    );
  }
}
