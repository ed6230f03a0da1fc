// The self-contained build loads this file on its first call: see scripts/build/bundle.mjs.
import { Ajv, type Options } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";

export function createAjv(options: Options, modern: boolean): Ajv {
  const ajv = modern ? new Ajv2020(options) : new Ajv(options);
  addFormats.default(ajv);
  return ajv;
}
