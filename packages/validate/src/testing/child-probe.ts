import { execFile } from "node:child_process";
import { pathToFileURL } from "node:url";
import { SiloError } from "@burn0/silo-core";
import type { IsolatedCaller } from "../try-environment.js";

const SCRIPT = `
const { url, name, args } = JSON.parse(process.argv[1]);
const reply = await (await import(url))[name](...args).then(
  (value) => ({ value }),
  ({ code, message }) => ({ error: { code, message } }),
);
process.stdout.write(JSON.stringify(reply), () => process.exit());`;

/** The least that keeps the probe's contract. This package may not import the runner's. */
export const childProbe: IsolatedCaller = ({ module, name, args, timeoutMs }) =>
  new Promise((resolve, reject) => {
    const call = JSON.stringify({ url: pathToFileURL(module).href, name, args });
    const argv = ["--input-type=module", "-e", SCRIPT, call];
    execFile(process.execPath, argv, { timeout: timeoutMs }, (failure, stdout) => {
      if (failure?.killed) return reject(new SiloError("timed_out", "Timed out."));
      if (failure) return reject(new Error(`The process exited with code ${failure.code}.`));
      const { value, error } = JSON.parse(stdout);
      return error ? reject(new SiloError(error.code, error.message)) : resolve(value);
    });
  });
