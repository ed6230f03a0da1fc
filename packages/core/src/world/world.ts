import { diffTransaction, type Edit } from "../changes/diff.js";
import { isPlainObject, type JsonObject, setOwn } from "../json/json-value.js";
import type { Aliases } from "./aliases.js";
import { ArrayNode } from "./array-node.js";
import { Overlay, plainOf } from "./fields.js";
import { type Container, isObject, Loose, type Node, nodeOf } from "./node.js";
import { ObjectNode } from "./object-node.js";
import { aliasesOf } from "./seed.js";

const isContainer = (value: unknown): value is Exclude<Container, Overlay> =>
  Array.isArray(value) || isPlainObject(value);

/** What a world starts from. It is never written. */
export type Seed = JsonObject | Overlay;

/**
 * A private, writable world above a shared seed. It costs what is touched: `state` is a proxy
 * whose writes go to layers, one per written object, and only inside a transaction.
 */
export class World {
  readonly seed: Seed;
  /** Whether each object of the seed is known to stand in one place only. */
  readonly isTree: boolean;
  readonly state: object;
  /** The nodes by base. An array may keep those of its untouched items to itself. */
  readonly nodes = new Map<object, Node>();
  /** The nodes that the current transaction wrote to. */
  written: Node[] = [];
  /** The objects of the world that the current transaction assigned somewhere. */
  reused = new Set<object>();
  /** The tool's own objects that the last commit copied, each with its copy. */
  adopted = new Map<object, Container>();
  /**
   * Set once an overlay has been put in another place. A tool's object that holds one, at any
   * depth, is not plain data, and this has the form of it that is.
   */
  plainForms: Map<unknown, object> | undefined = undefined;
  readonly aliases: Aliases;
  transaction = 0;
  open = false;

  constructor(seed: Seed) {
    this.seed = seed;
    const aliases = aliasesOf(seed);
    this.aliases = aliases?.size ? new Map(aliases) : new Map();
    this.isTree = seed instanceof Overlay || aliases?.size === 0;
    this.state = this.node(seed).proxy;
  }

  begin(): this {
    this.transaction++;
    this.written = [];
    if (this.reused.size > 0) this.reused = new Set();
    this.open = true;
    return this;
  }

  /** Ends the transaction and returns what it changed. It can still be rolled back. */
  commit(): Edit[] {
    this.settle();
    return this.written.length === 0 ? [] : diffTransaction(this);
  }

  /** Ends the transaction, for a caller that knows what it changed. */
  settle(): void {
    if (this.adopted.size > 0) this.adopted = new Map();
    for (const node of this.written) this.settleNode(node);
    this.open = false;
  }

  rollback(): void {
    for (const node of this.written) node.layer = node.saved;
    this.written = [];
    this.open = false;
  }

  assertWritable(): void {
    if (this.open) return;
    throw new TypeError(
      "The world was written to outside a tool call. A tool must await its own work.",
    );
  }

  /** What code sees when it reads `slot` from `parent`. */
  read(slot: unknown, parent: Node, key: string): unknown {
    if (!isObject(slot)) return slot;
    if (slot instanceof Loose) return slot.value;
    const node = this.node(slot as Container);
    node.link(parent, key);
    return node.proxy;
  }

  /** The slot that stands for `value` once code has assigned it in `parent`. */
  store(value: unknown, parent: Node, key: string): unknown {
    if (!isObject(value)) return value;
    const node = nodeOf(value);
    if (node?.world !== this) return new Loose(value);
    node.link(parent, key);
    return this.reuse(node);
  }

  /** The base of a node that is being put in another place. */
  private reuse(node: Node): Container {
    this.list(node);
    this.reused.add(node.base);
    if (node.base instanceof Overlay) this.plainForms ??= new Map();
    return node.base;
  }

  /** Links an object that the seed holds twice to all its places, read or not. */
  linkAliases(node: Node): void {
    if (this.isTree) return;
    for (const path of aliasesOf(this.seed)?.get(node.base) ?? []) {
      let parent = this.node(this.seed);
      for (const key of path) {
        const child = this.node((parent.base as Record<string, Container>)[key] as Container);
        child.link(parent, String(key));
        parent = child;
      }
    }
  }

  node(base: Container): Node {
    let node = this.nodes.get(base);
    if (node === undefined) this.list((node = this.create(base)));
    return node;
  }

  /** A base as plain data, without what this world has written over it. */
  plainForm(slot: unknown): unknown {
    return this.plainForms?.get(slot) ?? plainOf(slot);
  }

  create(base: Container): Node {
    return Array.isArray(base) ? new ArrayNode(this, base) : new ObjectNode(this, base);
  }

  list(node: Node): void {
    this.nodes.set(node.base, node);
  }

  /** Takes over the loose objects in a node's layer, and makes `undefined` absent. */
  private settleNode(node: Node): void {
    const { layer } = node;
    if (layer && "tail" in layer) {
      const { tail } = layer;
      for (let at = 0; at < tail.length; at++) {
        const slot = tail[at];
        if (slot instanceof Loose) tail[at] = this.adopt(slot.value, node, "");
        else if (slot === undefined) tail[at] = null;
        else if (slot === 0) tail[at] = 0;
      }
    } else if (layer) {
      for (const [key, slot] of layer.writes) {
        if (slot instanceof Loose) layer.writes.set(key, this.adopt(slot.value, node, key));
        else if (slot === undefined) Reflect.deleteProperty(node.proxy, key);
        else if (slot === 0) layer.writes.set(key, 0);
      }
    }
  }

  /** Copies a tool's object into a base of the world's own. The diff refuses what is not JSON. */
  private adopt(value: unknown, parent: Node, key: string): unknown {
    // JSON has no negative zero.
    if (!isContainer(value)) return value === 0 ? 0 : value;
    const known = nodeOf(value);
    let base = known?.world === this ? this.reuse(known) : this.adopted.get(value);
    if (base !== undefined) this.reused.add(base);
    else {
      base = Array.isArray(value) ? [] : {};
      this.adopted.set(value, base);
      const node = this.node(base);
      if (Array.isArray(value)) {
        for (const item of value) (base as unknown[]).push(this.adopt(item, node, "") ?? null);
      } else {
        for (const name of Object.keys(value)) {
          const field = this.adopt(value[name], node, name);
          if (field !== undefined) setOwn(base as Record<string, unknown>, name, field);
        }
      }
      if (this.plainForms) this.notePlainForm(base);
    }
    this.node(base).link(parent, key);
    return base;
  }

  private notePlainForm(base: object): void {
    const entries = Object.entries(base as Record<string, unknown>);
    if (entries.every(([, slot]) => this.plainForm(slot) === slot)) return;
    const form = (Array.isArray(base) ? [] : {}) as Record<string, unknown>;
    for (const [key, slot] of entries) setOwn(form, key, this.plainForm(slot));
    this.plainForms?.set(base, Object.freeze(form));
  }
}
