import type { ComponentChildren, VNode } from "preact";
import type { Clip } from "../../src/views/shapes.js";
import { LongText } from "./long-text.js";

const LONGEST_COLOURED = 30_000;
const KEY = /^(\s*"(?:[^"\\\n]|\\.)*":)/m;

export const clipped = ({ text, more, kept }: Clip): string =>
  `${kept ? "…" : ""}${text}${more && kept !== "end" ? "…" : ""}`;

/** JSON's keys are dimmed, so that its values stand out. */
function coloured(text: string): ComponentChildren {
  if (text.length > LONGEST_COLOURED) return <LongText text={text} />;
  return text.split(KEY).map((part, at) => (at % 2 ? <span class="muted">{part}</span> : part));
}

export function Code(props: { label: string; clip: Clip | string; kind?: string }): VNode {
  const { label, kind = "" } = props;
  const clip = typeof props.clip === "string" ? { text: props.clip, more: false } : props.clip;
  return (
    <div class="block">
      <h3>{label}</h3>
      <pre class={kind} tabIndex={0}>
        {kind === "prose" ? <LongText text={clip.text} /> : coloured(clip.text)}
        {clip.more && <i class="muted"> … cut short</i>}
      </pre>
    </div>
  );
}
