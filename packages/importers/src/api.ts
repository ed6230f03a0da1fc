import type { JsonSchema, ToolDefinition } from "@burn0/silo-core";
import type { Shape } from "@burn0/silo-core/internal";
import type { Shapes } from "./schemas/shapes.js";

/** What OpenAPI files and tool lists are both read into. */
export type Api = { title: string; operations: Operation[]; shapes: Shapes };

export type Parameter = {
  /** Its name in the tool's input. */
  name: string;
  place: "path" | "query" | "header";
  shape: Shape;
  required: boolean;
};

export type Operation = {
  /** The same in every version of the file. */
  key: string;
  name: string;
  description: string;
  /** Where it stands among the resources, without a base path. A tool's is read from its name. */
  route?: { method: string; path: string };
  http?: NonNullable<ToolDefinition["http"]>;
  readOnly: boolean;
  parameters: Parameter[];
  /** With `input`, that input holds the whole body. Without, its fields are inputs. */
  body?: { shape: Shape; input?: string };
  inputSchema: Shape;
  /** A tool list's own schema, which is written as it is. */
  exactSchema?: JsonSchema;
  reply?: Shape;
  /** The file's example of the reply. */
  example?: unknown;
};
