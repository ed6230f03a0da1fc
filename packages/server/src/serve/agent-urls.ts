import type { HostedEpisode } from "../host/hosted-episode.js";
import { newSecret } from "../http/listen.js";
import type { Offer } from "../offer/offer.js";

/** How long a URL goes on saying that its episode has ended, before it is forgotten. */
const LINGER_MS = 60_000;

/** The MCP paths handed out for agents. Each is a secret of its own, unrelated to the episode's id. */
export class AgentUrls {
  /** Set once any agent has been told where this server is. */
  anyGiven = false;
  private readonly episodes = new Map<string, HostedEpisode>();

  add(episode: HostedEpisode): string {
    const path = `/mcp/${newSecret()}`;
    this.anyGiven = true;
    this.episodes.set(path, episode);
    const linger = (): void => void setTimeout(() => this.episodes.delete(path), LINGER_MS).unref();
    episode.ended.then(linger, linger);
    return path;
  }

  visit(path: string): Offer | undefined {
    const episode = this.episodes.get(path.replace(/\/$/, ""));
    episode?.touch();
    return episode?.offer;
  }
}
