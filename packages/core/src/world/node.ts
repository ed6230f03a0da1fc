import type { Fields, Overlay } from "./fields.js";
import type { Items } from "./items.js";
import type { World } from "./world.js";

export type Container = Record<string, unknown> | Overlay | unknown[];

/**
 * An object of the tool's own, stored during the current call. It stays the tool's own object
 * until the call commits, so that the tool can go on changing it through its own reference.
 */
export class Loose {
  readonly value: object;
  constructor(value: object) {
    this.value = value;
  }
}

export type Layer = Fields | Items;

export const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null;

/** One object of one world: a base that is never written, and the layer above it. */
export abstract class Node {
  // A scan makes a node for each record. V8 builds one faster from constructors alone, with no
  // class field and no default constructor, so fields are only declared, here and in subclasses.
  declare readonly world: World;
  declare readonly base: Container;
  declare layer: Layer | undefined;
  /** The layer as it was before the transaction numbered `writtenIn`. */
  declare saved: Layer | undefined;
  declare writtenIn: number;
  /** The last transaction that wrote here or further down. 0 means that the base is current. */
  declare touchedIn: number;
  /** The touched children: an object's by key, an array's by base. It may hold stale entries. */
  declare below: Set<unknown> | undefined;
  declare private parent: Node | undefined;
  declare private key: string;
  declare private otherParents: Map<Node, Set<string>> | undefined;

  abstract readonly proxy: object;
  abstract set(target: object, key: string | symbol, value: unknown): boolean;

  constructor(world: World, base: Container) {
    this.world = world;
    this.base = base;
    this.layer = this.saved = undefined;
    this.writtenIn = this.touchedIn = 0;
    this.below = this.parent = this.otherParents = undefined;
    this.key = "";
  }

  /** Notes a place where this object stands, so that a write here is seen from there. */
  link(parent: Node, name: string): void {
    const key = Array.isArray(parent.base) ? "" : name;
    if (this.parent === undefined) {
      this.parent = parent;
      this.key = key;
    } else if (this.parent === parent && this.key === key) {
      return;
    } else {
      this.otherParents ??= new Map();
      const keys = this.otherParents.get(parent) ?? new Set();
      if (keys.has(key)) return;
      this.otherParents.set(parent, keys.add(key));
    }
    if (this.touchedIn !== 0) this.tell(parent, key);
  }

  /** Every place where this object has stood, whether or not it still does. */
  forEachLink(visit: (parent: Node, key: string) => void): void {
    if (this.parent) visit(this.parent, this.key);
    this.otherParents?.forEach((keys, parent) => keys.forEach((key) => visit(parent, key)));
  }

  /** The layer to write to. The first write of a transaction sets the old one aside. */
  protected writable<Kind extends Layer>(copy: (layer: Kind | undefined) => Kind): Kind {
    const { world } = this;
    world.assertWritable();
    if (this.writtenIn !== world.transaction) {
      this.writtenIn = world.transaction;
      this.saved = this.layer;
      this.layer = copy(this.layer as Kind | undefined);
      world.written.push(this);
      this.touch();
    }
    return this.layer as Kind;
  }

  private touch(): void {
    if (this.touchedIn === this.world.transaction) return;
    if (this.touchedIn === 0) {
      this.world.list(this);
      this.world.linkAliases(this);
    }
    this.touchedIn = this.world.transaction;
    this.forEachLink((parent, key) => this.tell(parent, key));
  }

  private tell(parent: Node, key: string): void {
    (parent.below ??= new Set()).add(Array.isArray(parent.base) ? this.base : key);
    parent.touch();
  }
}

/** The key with which a proxy is asked for its node. Each copy of core knows only its own. */
export const NODE = Symbol("node");

export function nodeOf(value: unknown): Node | undefined {
  if (!isObject(value)) return undefined;
  const node = (value as { [NODE]?: Node })[NODE];
  return node?.proxy === value ? node : undefined;
}
