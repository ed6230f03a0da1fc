const MARKER = Symbol.for("silo.agent-response");

/** A tool's answer in two parts: `llmText` for the model, and `rawData` for programs. */
export class AgentResponse<Data = unknown> {
  readonly llmText: string;
  readonly rawData: Data | undefined;

  constructor({ llmText, rawData }: { llmText: string; rawData?: Data }) {
    if (typeof llmText !== "string")
      throw new TypeError("An AgentResponse needs llmText, a string.");
    this.llmText = llmText;
    this.rawData = rawData;
    Object.defineProperty(this, MARKER, { value: true });
  }
}

export const isAgentResponse = (value: unknown): value is AgentResponse =>
  typeof value === "object" && value !== null && MARKER in value;
