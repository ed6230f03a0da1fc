import type { SiloTask } from "@burn0/silo-core";
import { shortened } from "./clip.js";
import type { UserView } from "./shapes.js";

export function userView(user: SiloTask["user"]): UserView | undefined {
  if (user?.brief) return { label: "The user’s brief", text: shortened(user.brief) };
  if (user?.script) return { label: "The user’s script", text: shortened(user.script.join("\n")) };
  return user?.module ? { label: "The user is played by", text: user.module } : undefined;
}
