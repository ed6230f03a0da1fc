import { applyAt, parsePointer } from "../changes/patch.js";
import { copyJson } from "../json/copy-json.js";
import type { JsonObject, PatchOperation, Path } from "../json/json-value.js";
import { DEFAULT_LIMITS } from "../limits.js";
import { Overlay } from "../world/fields.js";
import { withAliases } from "../world/seed.js";
import { snapshot } from "../world/snapshot.js";
import { type Seed, World } from "../world/world.js";
import type { StepChange } from "./step.js";

type Patch = readonly PatchOperation[];
type Parent = Record<string, unknown>;
/** An operation with its pointer parsed: the keys that lead to its parent, and its own. */
type Write = { operation: PatchOperation; keys: string[]; key: string };

/** One world that moves from version to version. */
type Follower = { world: World; version: number };

/** Worlds this many patches apart are kept as plain data, so that no other needs more to be built. */
const CHECKPOINT = 16;
const NO_DEPTH_LIMIT = { ...DEFAULT_LIMITS, jsonDepth: Infinity };
const ANY_DEPTH = { maxDepth: Infinity };

/** The worlds that a rollout went through. Version N is the seed after N patches. */
export class WorldHistory {
  private readonly seed: Seed;
  private readonly patches: Patch[] = [];
  private readonly writes: Write[][] = [];
  private readonly checkpoints: Seed[] = [];
  private readonly worlds = new Map<number, World>();
  private readonly lent = new Set<World>();
  private readonly changes: StepChange[][] = [];
  private readonly onWorld: ((state: object, version: number) => void) | undefined;
  private follower: Follower | undefined;

  constructor(seed: Seed, onWorld?: WorldHistory["onWorld"]) {
    this.seed = seed;
    this.onWorld = onWorld;
  }

  /** Adds a step's patch, and gives the version that follows it. */
  add(patch: Patch): number {
    return patch.length > 0 ? this.patches.push(patch) : this.patches.length;
  }

  /** The reader may sort or change it, until `undoWrites`. */
  at(version: number): object {
    let world = this.worlds.get(version);
    if (!world) {
      const nearest = Math.floor(version / CHECKPOINT);
      world = this.patched(this.checkpoint(nearest), nearest * CHECKPOINT, version).begin();
      this.worlds.set(version, world);
      this.onWorld?.(world.state, version);
    }
    this.lent.add(world);
    return world.state;
  }

  /** Keeps what one reader wrote from the next. */
  undoWrites(): void {
    for (const world of this.lent) {
      if (world.written.length === 0) continue;
      world.rollback();
      world.begin();
    }
    this.lent.clear();
  }

  /** Cheaper than `at` for versions in order, but `read` must not keep the world. */
  glance<Value>(version: number, read: (state: object) => Value): Value {
    const follower = this.followTo(version);
    const { world } = follower;
    // `read` may ask for a later step's changes, which must not move this world.
    this.follower = undefined;
    world.settle();
    world.begin();
    this.onWorld?.(world.state, version);
    try {
      return read(world.state);
    } finally {
      world.rollback();
      world.begin();
      this.follower = follower;
    }
  }

  /** What the patch that led to `version` changed. All readers share the list. */
  changesOf(version: number): StepChange[] {
    if (this.changes.length < version) this.followTo(version);
    return this.changes[version - 1] as StepChange[];
  }

  private followTo(version: number): Follower {
    if (!this.follower || this.follower.version > version) {
      this.follower = { world: new World(this.checkpoint(0)).begin(), version: 0 };
    }
    const { follower } = this;
    for (; follower.version < version; follower.version++) {
      const writes = this.writesOf(follower.version);
      const changes = writes.flatMap((write) => follow(follower.world.state, write));
      this.changes[follower.version] = changes;
    }
    return follower;
  }

  private writesOf(index: number): Write[] {
    return (this.writes[index] ??= (this.patches[index] as Patch).map((operation) => {
      const keys = parsePointer(operation.path);
      return { operation, key: keys.pop() as string, keys };
    }));
  }

  private checkpoint(index: number): Seed {
    const { checkpoints, seed } = this;
    // A patch lists each place of an object that stands in two, so each place needs its own copy.
    checkpoints[0] ??= seed instanceof Overlay ? seed : withAliases(seed, {}, NO_DEPTH_LIMIT);
    for (let last = checkpoints.length - 1; last < index; last++) {
      const from = last * CHECKPOINT;
      const world = this.patched(checkpoints[last] as Seed, from, from + CHECKPOINT);
      checkpoints.push(snapshot(world.state) as JsonObject);
    }
    return checkpoints[index] as Seed;
  }

  private patched(base: Seed, from: number, to: number): World {
    const world = new World(base).begin();
    for (let at = from; at < to; at++) {
      for (const { operation, keys, key } of this.writesOf(at)) {
        // These patches were made from this seed, so their paths need none of `applyPatch`'s checks.
        let parent = world.state as Parent;
        for (const name of keys) parent = parent[name] as Parent;
        applyAt(parent, key, operation);
      }
    }
    world.settle();
    return world;
  }
}

/** Makes a write, and gives what it changed. A key that only moves is no change. */
function follow(state: object, { operation, keys, key }: Write): StepChange | [] {
  const path: Path = [];
  let parent = state as Parent;
  for (const name of keys) {
    path.push(Array.isArray(parent) ? Number(name) : name);
    parent = parent[name] as Parent;
  }
  if (operation.reorder) {
    applyAt(parent, key, operation);
    return [];
  }
  path.push(Array.isArray(parent) ? Number(key) : key);
  const change: StepChange = { op: operation.op, path };
  if (operation.op !== "add") change.from = copyJson(parent[key], ANY_DEPTH);
  if (operation.op !== "remove") change.to = operation.value;
  applyAt(parent, key, operation);
  return change;
}
