import { setTimeout as sleep } from "node:timers/promises";

const ATTEMPTS = 5;

/** A client for the shop's API. It waits and tries again when it is rate limited. */
export function shopClient({ url, key }) {
  return async function request(method, path, body) {
    const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
    const init = { method, headers, ...(body && { body: JSON.stringify(body) }) };
    for (let attempt = 1; ; attempt++) {
      const response = await fetch(`${url}/v1${path}`, init);
      if (response.ok) return response.json();
      const problem = `${method} ${path} failed with ${response.status}: ${await response.text()}`;
      if (response.status !== 429 || attempt === ATTEMPTS) throw new Error(problem);
      await sleep(1000 * Number(response.headers.get("retry-after")));
    }
  };
}
