import type { AgentInput } from "@burn0/silo";

type ToolClient = {
  /** Calls a tool and returns its output. */
  call: <Output>(name: string, input?: object) => Promise<Output>;
  /** Calls a list tool that should find exactly one row. */
  findOne: <Row>(name: string, input: object) => Promise<Row>;
};

/** How the solutions call tools. A solution should never be refused, so a refusal throws. */
export function toolClient({ callTool }: AgentInput): ToolClient {
  async function call<Output>(name: string, input: object = {}): Promise<Output> {
    const { output, isError } = await callTool(name, input);
    if (isError) throw new Error(`${name} was refused: ${JSON.stringify(output)}`);
    return output as Output;
  }

  async function findOne<Row>(name: string, input: object): Promise<Row> {
    const rows = await call<Row[]>(name, input);
    if (rows.length !== 1) {
      throw new Error(`${name} ${JSON.stringify(input)} found ${rows.length} rows, not one.`);
    }
    return rows[0] as Row;
  }

  return { call, findOne };
}
