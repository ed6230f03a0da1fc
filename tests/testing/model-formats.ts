// oxlint-disable typescript/no-explicit-any -- request bodies are checked here by hand
import type { IncomingHttpHeaders } from "node:http";

/** A model's turn. In OpenAI's formats, `arguments` given as a string is sent as it is. */
export type Reply = { text?: string; calls?: { name: string; arguments?: unknown; id?: string }[] };

type Said = { role: string; text?: string; calls?: string[]; answers?: string };

/** A request in any format. `calls` and `answers` hold call ids, or names for Gemini. */
export type Seen = { system: string | undefined; tools: string[]; messages: Said[] };

export type Format = {
  name: "chat" | "responses" | "anthropic" | "gemini";
  key(headers: IncomingHttpHeaders): string | string[] | undefined;
  read(body: any, headers: IncomingHttpHeaders): Seen;
  write(reply: Reply, count: number): unknown;
  error(message: string, status: number): unknown;
};

export class Refusal extends Error {
  status: number;
  constructor(message: string, status = 400) {
    super(message);
    this.status = status;
  }
}

function must(holds: unknown, message: string): void {
  if (!holds) throw new Refusal(message);
}

function checkName(name: string): string {
  must(/^[a-zA-Z0-9_-]{1,64}$/.test(name), `Invalid tool name ${name}.`);
  return name;
}

function checkTools(tools: any[] | undefined, schemaOf: (tool: any) => any): string[] {
  if (!tools) return [];
  must(tools.length > 0 && tools.length <= 128, `Expected 1 to 128 tools, got ${tools.length}.`);
  const names = tools.map((tool) => checkName(tool.name));
  must(new Set(names).size === names.length, "Tool names must be unique.");
  for (const schema of tools.map(schemaOf)) {
    must(schema?.type === "object", "A tool's schema must have type object.");
    must(!(schema.oneOf ?? schema.anyOf ?? schema.allOf), "No union at a schema's top level.");
  }
  return names;
}

function checkTurns(all: Said[], tools: string[], system?: string): Seen {
  const messages = all.filter(({ role }) => role !== "system" && role !== "developer");
  must(messages.length > 0, "At least one message is required.");
  const open: string[] = [];
  for (const { role, calls = [], answers } of messages) {
    if (answers === undefined) {
      must(role === "assistant" || open.length === 0, `Calls with no result: ${open.join()}.`);
      open.push(...calls);
    } else {
      must(open.includes(answers), `A tool result with no call: ${answers}.`);
      open.splice(open.indexOf(answers), 1);
    }
  }
  must(open.length === 0, `Calls with no result: ${open.join()}.`);
  return { system: system ?? all.find((said) => !messages.includes(said))?.text, tools, messages };
}

const textOf = (content: any): string | undefined =>
  Array.isArray(content) ? content.map((part) => part.text).join("") : (content ?? undefined);

const callsOf = ({ calls = [] }: Reply, count: number) =>
  calls.map(({ name, arguments: input = {}, id }, index) => ({
    id: id ?? `call_${count}_${index}`,
    name,
    input,
    json: typeof input === "string" ? input : JSON.stringify(input),
  }));

const openAi = {
  key: (headers: IncomingHttpHeaders) => headers.authorization?.replace(/^Bearer /, ""),
  error: (message: string) => ({ error: { message, type: "api_error", param: null, code: null } }),
};

const chat: Format = {
  ...openAi,
  name: "chat",
  read(body) {
    must(body.model, "A model is required.");
    const messages = body.messages.map(({ role, content, tool_calls, tool_call_id }: any) => {
      must(
        tool_calls?.length ?? typeof textOf(content) === "string",
        "A message needs content or tool calls.",
      );
      must(role !== "tool" || tool_call_id, "A tool message needs tool_call_id.");
      const calls = tool_calls?.map((call: any) => checkName(call.function.name) && call.id);
      return { role, text: textOf(content), calls, answers: tool_call_id };
    });
    const tools = body.tools?.map((tool: any) => tool.function);
    return checkTurns(
      messages,
      checkTools(tools, (tool) => tool.parameters),
    );
  },
  write(reply, count) {
    const calls = callsOf(reply, count).map(({ id, name, json }) => {
      return { id, type: "function", function: { name, arguments: json } };
    });
    const message = {
      role: "assistant",
      content: reply.text ?? null,
      tool_calls: calls[0] && calls,
    };
    return {
      id: `chatcmpl-${count}`,
      object: "chat.completion",
      created: 1,
      model: "scripted",
      choices: [{ index: 0, message, finish_reason: calls[0] ? "tool_calls" : "stop" }],
      usage: { prompt_tokens: 10, completion_tokens: 3, total_tokens: 13 },
    };
  },
};

const responses: Format = {
  ...openAi,
  name: "responses",
  read(body) {
    must(body.model, "A model is required.");
    const messages = body.input.map(({ type, role, content, call_id, name, output }: any) => {
      must(type !== "item_reference", "Item not found: nothing is stored.");
      if (type === "function_call")
        return { role: "assistant", calls: checkName(name) && [call_id] };
      if (type === "function_call_output") return { role: "tool", text: output, answers: call_id };
      return { role, text: textOf(content) };
    });
    const tools = checkTools(body.tools, (tool) => tool.parameters);
    return checkTurns(messages, tools, body.instructions);
  },
  write(reply, count) {
    const content = [{ type: "output_text", text: reply.text, annotations: [] }];
    const said = reply.text
      ? [{ type: "message", id: `msg_${count}`, role: "assistant", content }]
      : [];
    const calls = callsOf(reply, count).map(({ id, name, json }) => {
      return { type: "function_call", id: `fc_${id}`, call_id: id, name, arguments: json };
    });
    return {
      id: `resp_${count}`,
      object: "response",
      created_at: 1,
      model: "scripted",
      status: "completed",
      output: [...said, ...calls],
      usage: { input_tokens: 10, output_tokens: 3, total_tokens: 13 },
    };
  },
};

function readBlock(role: string, block: any): Said {
  if (block.type === "tool_result") {
    return { role: "tool", text: textOf(block.content), answers: block.tool_use_id };
  }
  if (block.type === "tool_use") {
    must(block.input?.constructor === Object, "tool_use.input must be an object.");
    return { role, calls: [block.id] };
  }
  must(block.text?.trim(), "Text blocks must not be empty.");
  return { role, text: block.text };
}

const anthropic: Format = {
  name: "anthropic",
  key: (headers) => headers["x-api-key"] ?? openAi.key(headers),
  error: (message) => ({ type: "error", error: { type: "api_error", message } }),
  read(body, headers) {
    must(headers["anthropic-version"], "The anthropic-version header is required.");
    must(body.model && body.max_tokens, "model and max_tokens are required.");
    const messages = body.messages.flatMap(({ role, content }: any) => {
      must(["user", "assistant"].includes(role) && content.length > 0, "Invalid message.");
      const blocks = Array.isArray(content) ? content : [{ text: content }];
      return blocks.map((block) => readBlock(role, block));
    });
    const tools = checkTools(body.tools, (tool) => tool.input_schema);
    return checkTurns(messages, tools, textOf(body.system));
  },
  write: (reply, count) => ({
    id: `msg_${count}`,
    type: "message",
    role: "assistant",
    model: "scripted",
    content: [
      ...(reply.text ? [{ type: "text", text: reply.text }] : []),
      ...callsOf(reply, count).map(({ id, name, input }) => ({
        type: "tool_use",
        id,
        name,
        input,
      })),
    ],
    stop_reason: reply.calls?.length ? "tool_use" : "end_turn",
    stop_sequence: null,
    usage: { input_tokens: 10, output_tokens: 3 },
  }),
};

const SIGNATURE = "c2lnbmVk";

function readPart(role: string, { text, functionCall, functionResponse }: any): Said {
  if (functionCall) return { role, calls: [functionCall.name] };
  if (!functionResponse) return { role, text };
  const { name, response } = functionResponse;
  return { role: "tool", text: JSON.stringify(response.content), answers: name };
}

const gemini: Format = {
  name: "gemini",
  key: (headers) => headers["x-goog-api-key"],
  error: (message, code) => ({ error: { code, message, status: "UNKNOWN" } }),
  read(body) {
    const messages = body.contents.flatMap(({ role, parts }: any) => {
      must(["user", "model"].includes(role) && parts.length > 0, "Invalid content.");
      const call = parts.find((part: any) => part.functionCall);
      must(!call || call.thoughtSignature === SIGNATURE, "A call lacks its thought signature.");
      return parts.map((part: any) => readPart(role === "model" ? "assistant" : role, part));
    });
    const tools = checkTools(body.tools?.[0].functionDeclarations, (tool) => {
      must(!JSON.stringify(tool.parameters ?? {}).includes('"$ref"'), 'Unknown name "$ref".');
      return tool.parameters ?? tool.parametersJsonSchema ?? { type: "object" };
    });
    return checkTurns(messages, tools, textOf(body.systemInstruction?.parts));
  },
  write(reply, count) {
    const calls = callsOf(reply, count).map(({ name, input }) => {
      return { functionCall: { name, args: input }, thoughtSignature: SIGNATURE };
    });
    const parts = [...(reply.text ? [{ text: reply.text }] : []), ...calls];
    return {
      candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }],
      usageMetadata: { promptTokenCount: 10, candidatesTokenCount: 3, totalTokenCount: 13 },
    };
  },
};

export function formatOf(url: string): Format | undefined {
  const [path] = url.split("?");
  if (path.endsWith("/v1/chat/completions")) return chat;
  if (path.endsWith("/v1/responses")) return responses;
  if (path.endsWith("/v1/messages")) return anthropic;
  return /\/v1(beta)?\/models\/[^/]+:generateContent$/.test(path) ? gemini : undefined;
}
