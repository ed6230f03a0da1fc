import { existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import {
  type CompiledModule,
  decodeText,
  listDatasets,
  openEnvironment,
} from "@burn0/silo-project";
import type { AgentSpec, RolloutPlan } from "@burn0/silo-runner";
import { hashOf } from "@burn0/silo-runner/internal";
import { pack } from "../protocol.js";
import {
  findPackage,
  planKey,
  type ShippedModule,
  type ShippedPlan,
  type ShippedSpec,
} from "../shipped-plan.js";

export type Shipment = {
  /** Packed, by the hash of their text. */
  blobs: Map<string, Promise<Buffer>>;
  /** The hash of each task's plan, by task id. */
  plans: Map<string, string>;
};

/** A package that is nested in the project is imported by its route from the bundle. */
const NESTED_PACKAGE = /\b(from |import |import\(|require\()"\.\.\/[^"\n]*\/node_modules\//g;
const TOP_PACKAGE = '$1"../../../node_modules/';

/** Gathers all that the plans need, each file once. */
export function shipPlans(plans: readonly RolloutPlan[]): Shipment {
  const { root, environment } = plans[0] as RolloutPlan;
  const realRoot = realpathSync.native(root);
  const blobs: Shipment["blobs"] = new Map();
  const add = (text: string): string => {
    const hash = hashOf(text);
    if (!blobs.has(hash)) blobs.set(hash, pack(text));
    return hash;
  };
  const routeTo = (file: string): string => relative(realRoot, file).replaceAll("\\", "/");

  const folder = openEnvironment(realRoot, environment.name);
  // Code may read a dataset as a file, beside its own `import.meta.url`, or import it, or both.
  const readsFiles = readFileSync(environment.module.path, "utf8").includes("describeFile(");
  const datasets = (readsFiles ? listDatasets(folder) : []).map(({ path }) => {
    const file = join(folder.dir, path);
    return [routeTo(file), add(readFileSync(file, "utf8"))] as const;
  });

  const bundles = new Map<string, ShippedPlan["files"]>();
  const shipModule = (module: CompiledModule, files: ShippedPlan["files"]): ShippedModule => {
    const path = `.silo/cache/modules/${basename(module.path)}`;
    const map = `${module.path}.map`;
    const bundle = bundles.get(path) ?? {
      [path]: add(readFileSync(module.path, "utf8").replace(NESTED_PACKAGE, TOP_PACKAGE)),
      ...(existsSync(map) && { [`${path}.map`]: add(readFileSync(map, "utf8")) }),
      ...Object.fromEntries(
        (module.dataFiles ?? []).map((name) => [
          `.silo/cache/modules/${name}`,
          add(decodeText(readFileSync(join(dirname(module.path), name)), { source: name })),
        ]),
      ),
    };
    bundles.set(path, bundle);
    Object.assign(files, bundle);
    const { entry, hash, inputs, externals } = module;
    const required = externals.filter((name) =>
      inputs.some((input) => findPackage(dirname(input), name)),
    );
    return { entry: routeTo(entry), path, hash, inputs: inputs.map(routeTo), externals, required };
  };

  const shipPlan = (plan: RolloutPlan): string => {
    const { task, injection, config, agent, user, variantUsers, judge } = plan;
    const files = Object.fromEntries(datasets);
    const shipSpec = ({ module, modelFile, pricing, ...rest }: AgentSpec): ShippedSpec => ({
      ...rest,
      modelFile: modelFile && shipModule(modelFile, files),
      pricing: pricing && { ...pricing, module: basename(pricing.module, ".js") },
      addresses: rest.addresses && basename(rest.addresses, ".js"),
      module: typeof module === "string" ? basename(module, ".js") : shipModule(module, files),
    });
    const shipped: ShippedPlan = {
      task,
      injection,
      config,
      environment: { ...environment, module: shipModule(environment.module, files) },
      agent: shipSpec(agent),
      user: user && shipSpec(user),
      judge: judge && shipSpec(judge),
      variantUsers: variantUsers && {
        modules: variantUsers.modules.map(shipSpec),
        model: variantUsers.model && shipSpec(variantUsers.model),
      },
      files,
    };
    return add(JSON.stringify(shipped));
  };
  return { blobs, plans: new Map(plans.map((plan) => [planKey(plan), shipPlan(plan)])) };
}
