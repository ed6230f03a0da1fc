import type { Variables } from "../variables.js";

/** Whether a person could see a window that this process opens. */
export function hasDisplay(variables: Variables): boolean {
  const isOn = (value?: string): boolean => !!value && value !== "0" && value !== "false";
  if (isOn(variables.SILO_HEADLESS)) return false;
  if (process.platform === "darwin" || process.platform === "win32") {
    return !variables.SSH_CONNECTION && !isOn(variables.CI);
  }
  return Boolean(variables.DISPLAY || variables.WAYLAND_DISPLAY);
}
