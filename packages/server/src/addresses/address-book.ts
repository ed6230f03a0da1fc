import { answerApi } from "../api/answer-api.js";
import { keyShownBy, newKey } from "../api/episode-key.js";
import { newSecret } from "../http/listen.js";
import { groupOf, type Offer } from "../offer/offer.js";

/** Each is a secret of its own, unrelated to the episode's id. */
export type Address = { key: string; mcpPath: string; withdraw: () => void };

type Visit = () => Offer;

/** Which episode each key and each MCP path leads to. */
export class AddressBook {
  /** Set once any agent has been told where this server is. */
  anyGiven = false;
  private readonly byKey = new Map<string, Visit>();
  private readonly byPath = new Map<string, Visit>();
  private readonly maxBytes: number;

  constructor(maxBytes: number) {
    this.maxBytes = maxBytes;
  }

  /** `visit` is called for each request that reaches the episode. */
  add(visit: Visit): Address {
    const [key, mcpPath] = [newKey(), `/mcp/${newSecret()}`];
    this.anyGiven = true;
    this.byKey.set(key, visit);
    this.byPath.set(mcpPath, visit);
    const withdraw = (): void => {
      this.byKey.delete(key);
      this.byPath.delete(mcpPath);
    };
    return { key, mcpPath, withdraw };
  }

  /** Whether a request is for MCP. An API may have paths under /mcp/ too, and then shows a key. */
  isMcp(request: Request, path: string): boolean {
    return path.startsWith("/mcp/") && (!keyShownBy(request) || this.byPath.has(split(path)[0]));
  }

  async answerMcp(request: Request, path: string): Promise<Response> {
    const [own, group] = split(path);
    const offer = this.byPath.get(own)?.();
    const { answerMcp } = await import("../mcp/answer-mcp.js");
    return answerMcp(offer && group ? groupOf(offer, group) : offer, request, this.maxBytes);
  }

  answerApi(request: Request): Promise<Response | undefined> {
    return answerApi(request, (key) => this.byKey.get(key)?.(), this.maxBytes);
  }
}

/** An episode's MCP path, and the group that follows it. */
function split(path: string): [own: string, group: string] {
  const [, own = "", group = ""] = /^(\/mcp\/[^/]*)\/?(.*?)\/?$/.exec(path) ?? [];
  return [own, group];
}
