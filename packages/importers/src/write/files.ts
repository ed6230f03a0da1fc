/**
 * What an import writes, in pieces that a later import can add one by one. A piece's key is the same
 * each time.
 */
export type GeneratedFile =
  | { kind: "whole"; path: string; text: string }
  | { kind: "entries"; path: string; entries: Map<string, unknown> }
  | CodeFile;

export type CodeFile = {
  kind: "code";
  path: string;
  imports: Import[];
  blocks: Block[];
  /** Lines of a list that one of the blocks opens. */
  list?: { opening: RegExp; lines: { key: string; text: string }[] };
};

/** A declaration, with no blank line in it. With `once`, no later import rewrites it. */
export type Block = { key: string; text: string; once?: boolean };

/** Of `names`, those that the code mentions are imported. */
export type Import = { from: string; names: string[]; form?: "type" | "namespace" | "json" };
