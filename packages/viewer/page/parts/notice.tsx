import type { ComponentChildren, VNode } from "preact";
import type { Resource } from "../source.js";

type Props = { tone?: "bad" | "warn" | "good"; label?: string; children: ComponentChildren };

export function Notice({ tone, label, children }: Props): VNode {
  return (
    <p class={`notice ${tone ?? ""}`} role={tone === "bad" ? "alert" : undefined}>
      {label && <strong>{label} </strong>}
      {children}
    </p>
  );
}

export const Empty = ({ children }: { children: ComponentChildren }): VNode => (
  <p class="empty">{children}</p>
);

/** Shows a resource once it has loaded, or else why it has not. */
export function Loaded<Value>(props: {
  from: Resource<Value>;
  children: (value: Value) => ComponentChildren;
}): VNode {
  const { value, error } = props.from;
  return (
    <>
      {error !== undefined && <Notice tone="bad">{error}</Notice>}
      {value !== undefined
        ? props.children(value)
        : error === undefined && <p class="empty loading">Loading…</p>}
    </>
  );
}
