import type { JsonValue } from "../json/json-value.js";

/** The request that calls a tool. Its path parameters, query and body together are the input. */
export type ToolHttp = {
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE" | "HEAD" | "OPTIONS" | (string & {});
  /** The whole path, any base path included, with inputs in braces: `/v1/orders/{id}`. */
  path: string;
  /** The inputs that are sent as headers of the same name. */
  headers?: string[];
  /** What the request calls an input, where that differs: `{ page_size: "page[size]" }`. */
  names?: Record<string, string>;
  /** The input that holds the whole body, for a body that is no object or has a parameter's name. */
  body?: string;
  /** The status of a success. The default is 200. */
  status?: number;
  /** The status for a refusal's code, where the usual one is wrong: `{ invalid_input: 422 }`. */
  errorStatus?: Record<string, number>;
  /** The API's own shape for a refusal. `{code}`, `{message}` and `{status}` are filled in. */
  errorBody?: JsonValue;
};

/** How a call arrived, when it was a request. The query is left out, since it may hold a key. */
export type HttpCall = { method: string; path: string };
