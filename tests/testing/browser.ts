import { type Browser, chromium } from "playwright-core";
import { findProgram } from "./find-program.js";

/** Undefined, after a message, on a machine with no Chromium. In CI that is an error. */
export const CHROMIUM =
  process.env.SILO_TEST_CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}
