import { createHash } from "node:crypto";
import { pageFile } from "./built-files.js";

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M3 15V6a5 5 0 0 1 10 0v9z' fill='%234f5bd5'/%3E%3C/svg%3E";

const hashSource = (text: string): string =>
  `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** The whole page as one file. Given the JSON of its data, it may connect to nothing. */
export function pageHtml(embedded?: string): { html: string; policy: string } {
  const [script, style] = [pageFile("js"), pageFile("css")];
  const policy = [
    "default-src 'none'",
    `script-src ${hashSource(script)}`,
    `style-src ${hashSource(style)}`,
    "img-src data:",
    `connect-src ${embedded === undefined ? "'self'" : "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  // With no "<" in it, nothing in the data can end the element or open a comment.
  const data = embedded?.replaceAll("<", "\\u003c");
  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Silo</title>
<link rel="icon" href="${ICON}">
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<div id="app"></div>
${data === undefined ? "" : `<script type="application/json" id="data">${data}</script>`}
<script>${script}</script>
</body>
</html>
`;
  return { html, policy };
}
