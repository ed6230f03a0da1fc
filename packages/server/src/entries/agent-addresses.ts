// Behind an agent's `http()` and `mcp()`. The runner loads it when either is first called.
import { SiloError } from "@burn0/silo-core";
import type { OpenAddresses } from "@burn0/silo-runner/internal";
import { publish } from "../addresses/publish.js";
import { hideEpisodeKeysInJson } from "../api/episode-key.js";
import { groupsOf, plainOffer } from "../offer/offer.js";

const openAddresses: OpenAddresses = async (input) => {
  const { tools, callTool, signal } = input;
  const offer = plainOffer({ tools, callTool, isOver: () => signal.aborted });
  const { url, key, mcpUrl, withdraw } = await publish(offer);
  if (signal.aborted) withdraw();
  else signal.addEventListener("abort", withdraw);
  return {
    http: { url, key },
    mcp(group) {
      if (group === undefined) return { url: mcpUrl };
      const groups = groupsOf(offer);
      if (groups.includes(group)) return { url: `${mcpUrl}/${encodeURIComponent(group)}` };
      const next =
        groups.length > 0 ? `The groups are ${groups.join(", ")}.` : 'Give each tool a "group".';
      throw new SiloError(
        "invalid_option",
        `No tool is in group ${JSON.stringify(group)}. ${next}`,
      );
    },
    hideKey: hideEpisodeKeysInJson,
  };
};

export default openAddresses;
