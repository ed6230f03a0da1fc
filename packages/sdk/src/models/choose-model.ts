import { statSync } from "node:fs";
import { relative, resolve } from "node:path";
import { hideBaseUrl, isModelFile } from "@burn0/silo-agents/internal";
import { type JsonObject, SiloError } from "@burn0/silo-core";
import { refuseOption } from "@burn0/silo-core/internal";
import type { CompiledModule } from "@burn0/silo-project";
import { compileNamed } from "@burn0/silo-project/internal";
import type { ProjectContext } from "../project-context.js";
import { checkEndpoint } from "./check-endpoint.js";
import type { BaseUrls } from "./hide-base-urls.js";
import { readPrices } from "./read-prices.js";

type Place = Pick<ProjectContext, "root" | "cwd">;
type Named = { model: string; baseUrl?: string };

export type ModelOptions = BaseUrls & { model?: string; prices?: string; queue?: string };

/** What the spec of a model's agent, user or judge is made from. */
export type ChosenModel = {
  label: string;
  options: JsonObject;
  modelFile?: CompiledModule;
  /** What its hash covers. Prices are no part of it, since they change no verdict. */
  identity: Named & { code?: string };
};

async function compileModel({ root, cwd }: Place, { model, baseUrl }: Named): Promise<ChosenModel> {
  const file = resolve(cwd, model);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new SiloError("model_not_found", `No model file at ${file}.`);
  }
  if (baseUrl !== undefined) refuseOption(`${model} names its own server. Leave out the base URL.`);
  const label = relative(root, file).replaceAll("\\", "/");
  const modelFile = await compileNamed(root, file, `The model ${label}`, "model_load_failed");
  const identity = { model: label, code: modelFile.hash };
  return { label, options: { model: label }, modelFile, identity };
}

function nameModel(root: string, { model, baseUrl }: Named, options: ModelOptions): ChosenModel {
  const choice = { model, ...(baseUrl !== undefined && { baseUrl: hideBaseUrl(baseUrl).baseUrl }) };
  checkEndpoint(root, choice, options);
  return { label: model, options: choice, identity: choice };
}

/** Throws for a bad name, file or price, or a missing key, so that no rollout is spent on it. */
export async function chooseModel(
  place: Place,
  named: Named,
  options: ModelOptions,
): Promise<ChosenModel> {
  const prices = readPrices(place.cwd, options.prices);
  const chosen = isModelFile(named.model)
    ? await compileModel(place, named)
    : nameModel(place.root, named, options);
  return { ...chosen, options: { ...chosen.options, ...(prices && { prices }) } };
}

/** A model beside the agent's, whose server it shares if the provider is the same. */
export function chooseSecondModel(
  place: Place,
  { model, baseUrl }: Named,
  options: ModelOptions,
): Promise<ChosenModel> {
  const shares = !isModelFile(model) && options.model?.split("/")[0] === model.split("/")[0];
  const url = baseUrl ?? (shares ? options.baseUrl : undefined);
  return chooseModel(place, { model, baseUrl: url }, options);
}
