import type { ComponentChildren, RenderableProps, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Paged, Query } from "../../src/views/shapes.js";
import { count } from "../format.js";
import { adjust, inPlace } from "../route.js";

export type Tab = { name: string; label: string; href: string; count?: number };

export function Tabs(props: { label: string; tabs: Tab[]; current: string; kind?: string }): VNode {
  return (
    <nav class={props.kind ?? "tabs"} aria-label={props.label}>
      {props.tabs.map((tab) => (
        <a
          href={tab.href}
          onClick={props.kind ? inPlace : undefined}
          aria-current={tab.name === props.current ? "true" : undefined}
        >
          {tab.label}
          {tab.count !== undefined && <span class="count">{count(tab.count)}</span>}
        </a>
      ))}
    </nav>
  );
}

/** `param` names the page in the address. `onPage` is for a page that follows from something else. */
export function Pager(props: {
  of: Paged<unknown>;
  param?: string;
  onPage?: (page: number) => void;
}): VNode | null {
  const { page, size, total } = props.of;
  if (total <= size) return null;
  const turn = props.onPage ?? ((to: number) => adjust({ [props.param ?? "page"]: `${to}` }));
  const button = (label: string, to: number, isOff: boolean): VNode => (
    <button aria-disabled={isOff} onClick={() => isOff || turn(to)}>
      {label}
    </button>
  );
  return (
    <div class="pager">
      <span>
        {count((page - 1) * size + 1)}–{count(Math.min(page * size, total))} of {count(total)}
      </span>
      {button("Previous", page - 1, page === 1)}
      {button("Next", page + 1, page * size >= total)}
    </div>
  );
}

const cleared = (params = ["page"]): Query =>
  Object.fromEntries(params.map((name) => [name, undefined]));

/** Keeps what is chosen in the address, as `param`. A change drops the params in `clears`. */
export function Choice(props: {
  label: string;
  param: string;
  options: [value: string, label: string][];
  query: Query;
  clears?: string[];
}): VNode {
  const { label, param, options } = props;
  const value = props.query[param] ?? "";
  return (
    <label class="choice">
      {label}
      <select
        aria-label={label}
        value={value}
        onChange={(event) =>
          adjust({ ...cleared(props.clears), [param]: event.currentTarget.value })
        }
      >
        {options.map(([name, text]) => (
          <option value={name}>{text}</option>
        ))}
        {options.every(([name]) => name !== value) && <option value={value}>{value}</option>}
      </select>
    </label>
  );
}

/** Keeps its text in the address, as `q`. The key "/" goes to it. */
export function Search(props: { label: string; value?: string; clears?: string[] }): VNode {
  const { label, value = "", clears } = props;
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // The address lags behind typing, and must not overwrite it.
    if (box.current && box.current !== document.activeElement) box.current.value = value;
  }, [value]);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      box.current?.focus();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <input
      ref={box}
      type="search"
      aria-label={label}
      placeholder={label}
      onInput={(event) => adjust({ ...cleared(clears), q: event.currentTarget.value })}
    />
  );
}

/** A wide table scrolls inside its card, which the keyboard must be able to reach. */
export function Table(props: {
  label: string;
  columns: string[];
  kind?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="scroll" role="group" aria-label={props.label} tabIndex={0}>
      <table class={props.kind}>
        <thead>
          <tr>
            {props.columns.map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>{props.children}</tbody>
      </table>
    </div>
  );
}

export function Card(props: RenderableProps<{ title: string; aside?: ComponentChildren }>): VNode {
  return (
    <section class="card">
      <div class="card-head">
        <h2>{props.title}</h2>
        {props.aside}
      </div>
      {props.children}
    </section>
  );
}
