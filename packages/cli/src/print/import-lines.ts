import type { Silo } from "@burn0/silo-sdk";
import { plain } from "./plain.js";

type Report = NonNullable<Awaited<ReturnType<Silo["environments"]["create"]>>["imported"]>;

const count = (items: unknown[], noun: string): string =>
  `${items.length} ${noun}${items.length === 1 ? "" : "s"}`;

function section(heading: string, rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const width = Math.max(...rows.map(([first = ""]) => first.length));
  const lines = rows.map(
    ([first = "", ...rest]) => `  ${[first.padEnd(width), ...rest].join("  ")}`,
  );
  return ["", heading, ...lines.map((line) => plain(line.trimEnd()))];
}

export function importLines({
  created,
  added,
  resources,
  toFillIn,
  unapplied,
  unrouted,
  kept,
}: Report): string[] {
  return [
    created
      ? `${count(added, "tool")}, ${count(resources, "resource")}.`
      : `${count(added, "new tool")}.`,
    ...section(
      "To fill in (each gives a fixed reply):",
      toFillIn.map(({ name, file, request }) => [name, file, request ?? ""]),
    ),
    ...section(
      "Inputs that a list does not apply yet:",
      unapplied.map(({ name, inputs }) => [name, inputs.join(", ")]),
    ),
    ...section(
      "Not served over HTTP, since another tool has the same method and path:",
      unrouted.map((name) => [name]),
    ),
    ...section(
      "Changed in the source, and left as you edited it:",
      kept.map(({ file, piece }) => [file, piece]),
    ),
  ];
}
