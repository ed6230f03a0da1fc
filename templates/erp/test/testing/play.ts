import { bindTools, createEpisode, defineTool, object, string } from "@burn0/silo";
import { expect } from "vitest";
import * as erp from "../../environment/index.js";
import type { State } from "../../environment/state.js";
import { tools } from "../../environment/tools/index.js";
import { readTask } from "./rollouts.js";

/**
 * A call and what it should give: part of its output, the ids that a list finds, or a pattern for
 * "code: message" if it is refused. A bare user id signs that user in.
 */
export type Step = [tool: string, input: object, expected: object | string[] | RegExp] | string;
export type Stories = Record<string, Step[]>;

export const CONTROLLER = "USR-002";
export const AGENT = "USR-003";

export const reason = "As agreed";
export const soon = "2026-07-01";

export const line = (item: number, quantity: number, unitPrice?: number) => ({
  itemId: `ITM-${String(item).padStart(3, "0")}`,
  quantity,
  ...(unitPrice && { unitPrice }),
});

/** A step that looks at one item's stock in one warehouse. */
export function stockIs(itemId: string, warehouseId: string, level: object): Step {
  return ["list_stock_levels", { itemId, warehouseId }, { rows: [level] }];
}

// The ERP has no such tool, but a test must be able to play both sides of an approval.
const signIn = defineTool({
  name: "sign_in",
  description: "Act as another user.",
  inputSchema: object({ userId: string() }),
  run: (state: State, { userId }) => (state.company.currentUserId = userId),
});
const environment = { ...erp, bindTools: (state: State) => bindTools(state, [...tools, signIn]) };

export function openErp() {
  return createEpisode({ environment, task: readTask(1), maxToolCalls: 10_000 });
}

export async function play(steps: Step[]) {
  const episode = openErp();
  for (const step of steps) {
    if (typeof step === "string") {
      await episode.callTool("sign_in", { userId: step });
      continue;
    }
    const [tool, input, expected] = step;
    const before = JSON.stringify(episode.world());
    const { output, isError } = await episode.callTool(tool, input);
    const { code, message, rows } = output as {
      code: string;
      message: string;
      rows: { id: string }[];
    };
    const where = `${tool} ${JSON.stringify(input)}`;
    const refusal = isError ? `${code}: ${message}` : "accepted";
    expect.soft(refusal, where).toMatch(expected instanceof RegExp ? expected : /^accepted$/);
    if (isError || /^(list|get)_|_report$/.test(tool))
      expect(JSON.stringify(episode.world()) === before, `${where} wrote`).toBe(true);
    if (isError || expected instanceof RegExp) continue;
    if (Array.isArray(expected) && rows)
      expect
        .soft(
          rows.map(({ id }) => id),
          where,
        )
        .toEqual(expected);
    else expect.soft(output, where).toMatchObject(expected);
  }
}
