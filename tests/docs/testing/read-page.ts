export type Block = { line: number; lang: string; options: Map<string, string>; code: string };
export type Page = { blocks: Block[]; links: string[]; anchors: string[] };

function optionsOf(info: string): Map<string, string> {
  const pairs = [...info.matchAll(/([\w-]+)(?:=(?:"([^"]*)"|(\S+)))?/g)];
  return new Map(pairs.map(([, name, quoted, bare]) => [name!, quoted ?? bare ?? ""]));
}

const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

export function readPage(markdown: string): Page {
  const page: Page = { blocks: [], links: [], anchors: [] };
  let open: { fence: string; indent: RegExp; block: Block } | undefined;

  for (const [index, line] of markdown.split(/\r?\n/).entries()) {
    if (open) {
      if (line.trim() === open.fence) open = undefined;
      else open.block.code += `${line.replace(open.indent, "")}\n`;
      continue;
    }
    const [, indent = "", fence, lang = "", info = ""] =
      /^( *)(`{3,}|~{3,})([^\s`]*)([^`]*)$/.exec(line) ?? [];
    if (fence) {
      const block = { line: index + 1, lang, options: optionsOf(info), code: "" };
      page.blocks.push(block);
      open = { fence, indent: new RegExp(`^ {0,${indent.length}}`), block };
      continue;
    }
    const heading = /^#+ (.*)/.exec(line)?.[1];
    if (heading) page.anchors.push(anchorOf(heading));
    const prose = line.replace(/`[^`]*`/g, "");
    page.links.push(...[...prose.matchAll(/\]\(([^)\s]+)/g)].map(([, target]) => target!));
  }
  if (open) throw new Error(`The code block at line ${open.block.line} is never closed.`);
  return page;
}
