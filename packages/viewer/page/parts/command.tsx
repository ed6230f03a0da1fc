import type { VNode } from "preact";

/** A command to paste, from the words after `silo`. */
export const Command = ({ line }: { line: string }): VNode => <code>npx @burn0/silo {line}</code>;
