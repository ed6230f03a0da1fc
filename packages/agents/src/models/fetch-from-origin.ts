import { patientDispatcher } from "./patient-dispatcher.js";

const MOST_REDIRECTS = 5;

/**
 * Follows a redirect only within the server that the user named. Left to itself, `fetch` takes the
 * conversation to any other, and with it a key in `x-api-key` or `x-goog-api-key`.
 */
export async function fetchFromOrigin(first: URL, init: RequestInit): Promise<Response> {
  const options = { ...init, redirect: "manual", dispatcher: patientDispatcher() } as RequestInit;
  let url = first;
  for (let redirects = 0; ; redirects++) {
    const response = await fetch(url, options);
    const { status } = response;
    const location = status >= 300 && status < 400 && response.headers.get("location");
    if (!location || !URL.canParse(location, url.href)) return response;
    await response.body?.cancel();
    url = new URL(location, url);
    // The others turn a POST into a GET.
    const keepsRequest = status === 307 || status === 308;
    if (keepsRequest && url.origin === first.origin && redirects < MOST_REDIRECTS) continue;
    const advice = `It redirects to ${url.origin}, which was not followed. Check the base URL.`;
    return new Response(advice, { status });
  }
}
