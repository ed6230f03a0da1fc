import { readFileSync } from "node:fs";
import { publint } from "publint";
import { formatMessage } from "publint/utils";

/** Why this tarball should not be published. Empty when all is well. */
export async function checkTarball({ tarball, files }) {
  const { messages, pkg } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
    level: "warning",
  });
  return [
    ...messages.map((message) => formatMessage(message, pkg)),
    ...["LICENSE", "README.md"]
      .filter((file) => !files.includes(file))
      .map((f) => `${f} is missing`),
    ...files
      .filter((file) => /\.test\.[cm]?[jt]s$|(^|\/)testing\//.test(file))
      .map((file) => `${file} is test code`),
  ];
}
