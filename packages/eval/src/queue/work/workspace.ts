import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { type CompiledModule, writeFileAtomic } from "@burn0/silo-project";
import { type AgentSpec, createPool, type Executor, type RolloutPlan } from "@burn0/silo-runner";
import { hashOf, snapshotPath } from "@burn0/silo-runner/internal";
import type { Mailbox } from "../mailbox.js";
import { type JobData, pack, unpack } from "../protocol.js";
import {
  findPackage,
  type ShippedModule,
  type ShippedPlan,
  type ShippedSpec,
} from "../shipped-plan.js";
import type { WorkerSetup } from "./worker-setup.js";

/** Redis has lost a blob, or its eval is over. A submitter that still cares sends it again. */
export const BLOB_MISSING = "blob_missing";

const damaged = (what: string): SiloError =>
  new SiloError("queue_job_invalid", `${what} in the queue is damaged.`);

/** A scratch project, with a pool of its own, in which a worker runs one eval's rollouts. */
export class Workspace {
  readonly root = realpathSync.native(mkdtempSync(join(tmpdir(), "silo-worker-")));
  readonly pool: Executor;
  readonly mailbox: Mailbox;
  private readonly setup: WorkerSetup;
  private readonly plans = new Map<string, Promise<RolloutPlan>>();
  private readonly files = new Map<string, Promise<void>>();
  private readonly sending = new Map<string, Promise<void>>();

  constructor(mailbox: Mailbox, setup: WorkerSetup) {
    this.mailbox = mailbox;
    this.setup = setup;
    this.pool = createPool({ cwd: setup.cwd, env: setup.variables });
  }

  planFor({ plan, evalId }: JobData): Promise<RolloutPlan> {
    return this.once(this.plans, plan, async () =>
      this.unship(JSON.parse(await this.fetch(plan)) as ShippedPlan, evalId),
    );
  }

  /** The first runs all end at once, and name the same two snapshots. */
  sendSnapshot(hash: string): Promise<void> {
    const send = async (): Promise<void> =>
      this.mailbox.putBlob(hash, await pack(readFileSync(snapshotPath(this.root, hash), "utf8")));
    return this.once(this.sending, hash, send).finally(() => this.sending.delete(hash));
  }

  async close(): Promise<void> {
    await this.pool.close();
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }

  /** A failure is not kept: the package may be installed, or the blob sent, by the next job. */
  private once<Value>(
    cache: Map<string, Promise<Value>>,
    key: string,
    make: () => Promise<Value>,
  ): Promise<Value> {
    const known = cache.get(key);
    if (known) return known;
    const making = make();
    cache.set(key, making);
    making.catch(() => cache.delete(key));
    return making;
  }

  private async fetch(hash: string): Promise<string> {
    const bytes = await this.mailbox.getBlob(hash);
    if (!bytes) throw new SiloError(BLOB_MISSING, `Redis does not hold ${hash}.`);
    const text = await unpack(bytes);
    if (hashOf(text) !== hash) throw damaged(`The file ${hash}`);
    return text;
  }

  private inside(...route: string[]): string {
    const path = join(this.root, ...route);
    if (!path.startsWith(this.root + sep)) throw damaged(`The path ${route.join("/")}`);
    return path;
  }

  private async unship(shipped: ShippedPlan, evalId: string): Promise<RolloutPlan> {
    const { task, config, environment, agent, user, variantUsers, judge, files } = shipped;
    const plan: RolloutPlan = {
      root: this.root,
      evalId,
      task,
      injection: shipped.injection,
      config,
      environment: { ...environment, module: this.placeModule(environment.module) },
      agent: this.placeSpec(agent),
      user: user && this.placeSpec(user),
      variantUsers: variantUsers && {
        modules: variantUsers.modules.map((spec) => this.placeSpec(spec)),
        model: variantUsers.model && this.placeSpec(variantUsers.model),
      },
      judge: judge && this.placeSpec(judge),
    };
    for (const [route, hash] of Object.entries(files)) {
      await this.once(this.files, `${hash} ${route}`, async () =>
        writeFileAtomic(this.inside(route), await this.fetch(hash)),
      );
    }
    return plan;
  }

  private placeSpec({ module, modelFile, pricing, ...spec }: ShippedSpec): AgentSpec {
    const isBuiltIn = typeof module === "string";
    return {
      ...spec,
      modelFile: modelFile && this.placeModule(modelFile),
      pricing: pricing && { ...pricing, module: this.setup.builtIn(pricing.module, undefined) },
      addresses: spec.addresses && this.setup.builtIn(spec.addresses, undefined),
      module: isBuiltIn ? this.setup.builtIn(module, spec.options) : this.placeModule(module),
    };
  }

  private placeModule({ required, ...module }: ShippedModule): CompiledModule {
    const missing = module.externals.filter((name) => !this.link(name) && required.includes(name));
    if (missing.length > 0) {
      throw new SiloError(
        "dependency_missing",
        `${module.entry} imports ${missing.join(", ")}, which cannot be found from ${this.setup.cwd}. Run there: npm install ${missing.join(" ")}`,
      );
    }
    const local = (route: string): string => join(this.root, route);
    const { entry, path, inputs } = module;
    return { ...module, entry: local(entry), path: this.inside(path), inputs: inputs.map(local) };
  }

  /** Makes a package that the worker's folder can import one that the bundles can too. */
  private link(name: string): boolean {
    const { cwd, silo } = this.setup;
    const link = this.inside("node_modules", name);
    if (existsSync(link)) return true;
    const folder = name === silo.name ? silo.dir : findPackage(cwd, name);
    if (!folder) return false;
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync.native(folder), link, "junction");
    return true;
  }
}
