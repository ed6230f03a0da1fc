import type { AgentInput, AgentResult } from "@burn0/silo";
import { only } from "../domain/choosing.js";
import type { Page } from "./list-tool.js";

export type Erp = {
  /** Calls a tool. A solution should never be refused, so a refusal throws. */
  call: <Output>(name: string, input?: object) => Promise<Output>;
  /** Every row of a list, page by page. */
  list: <Row>(name: string, filters?: object) => Promise<Row[]>;
  /** The row of a list that should have exactly one. */
  one: <Row>(name: string, filters?: object) => Promise<Row>;
};

/** Makes an agent from a function that works through the tools and returns its reply. */
export function solution(
  solve: (erp: Erp) => Promise<string>,
): (input: AgentInput) => Promise<AgentResult> {
  return async ({ callTool }) => {
    async function call<Output>(name: string, input: object = {}): Promise<Output> {
      const { output, isError } = await callTool(name, input);
      if (isError) throw new Error(`${name} was refused: ${JSON.stringify(output)}`);
      return output as Output;
    }

    async function list<Row>(name: string, filters: object = {}, offset = 0): Promise<Row[]> {
      const { rows, nextOffset } = await call<Page<Row>>(name, { ...filters, limit: 100, offset });
      return nextOffset ? [...rows, ...(await list<Row>(name, filters, nextOffset))] : rows;
    }

    const one = async <Row>(name: string, filters: object = {}): Promise<Row> =>
      only(await list<Row>(name, filters), name);
    return { output: await solve({ call, list, one }) };
  };
}
