import type { Shape } from "@burn0/silo-core/internal";
import type { Operation } from "../api.js";
import type { Shapes } from "../schemas/shapes.js";
import type { Fields } from "../source.js";

export type Role = "list" | "get" | "create" | "update" | "save" | "remove";

/** Where the record, or the list of records, lies in a reply or a body. */
export type Envelope = { path: string[]; many: boolean; record: Shape };

export type Resource = {
  /** Its collection's path, without the names of the parameters. */
  key: string;
  /** Names its field of the state, its dataset and its file of tools. */
  variable: string;
  typeName: string;
  noun: string;
  id: string;
  newId?: string;
  alsoBy: string[];
  under: string[];
  parent?: Resource;
  /** The fields that replies show. */
  shown: Shape;
  /** Those, and the fields that are only sent. */
  stored: Shape;
  rows: Fields[];
};

/** What one operation does to a resource. */
export type Use = {
  role: Role;
  resource: Resource;
  /** The inputs that hold the parents' ids, and the record's own. */
  parentInputs: string[];
  idInput?: string;
  reply?: Envelope;
  body?: Envelope;
};

export type PlannedTool = {
  operation: Operation;
  variable: string;
  /** The name of its file. */
  group: string;
  /** Without one, the tool is for its author to fill in. */
  use?: Use;
  /** The record that an operation to fill in is about. */
  subject?: { resource: Resource; inputs: string[] };
};

export type Plan = { title: string; shapes: Shapes; resources: Resource[]; tools: PlannedTool[] };
