import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { type ComponentChildren, h, type VNode } from "preact";
import { useMemo } from "preact/hooks";

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: "\u00a0" };

const decoded = (text: string): string =>
  text.replace(/&(amp|lt|gt|quot|nbsp);/g, (whole, name: string) => ENTITIES[name] ?? whole);

const all = (tokens: Token[]): ComponentChildren => tokens.map((one) => draw(one as MarkedToken));

const Grid = ({ header, rows }: Tokens.Table): VNode => (
  <div class="scroll" tabIndex={0}>
    <table>
      <thead>
        <tr>
          {header.map((cell) => (
            <th scope="col">{all(cell.tokens)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {row.map((cell) => (
              <td>{all(cell.tokens)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);

function draw(token: MarkedToken): ComponentChildren {
  switch (token.type) {
    case "heading":
      return h(`h${Math.min(token.depth + 1, 6)}`, null, all(token.tokens));
    case "paragraph":
      return <p>{all(token.tokens)}</p>;
    case "blockquote":
    case "strong":
    case "em":
    case "del":
      return h(token.type, null, all(token.tokens));
    case "list":
      return token.ordered ? (
        <ol start={Number(token.start)}>{all(token.items)}</ol>
      ) : (
        <ul>{all(token.items)}</ul>
      );
    case "list_item":
      return <li>{all(token.tokens)}</li>;
    case "table":
      return <Grid {...token} />;
    case "code":
      return <pre tabIndex={0}>{token.text}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    case "link":
      if (!/^https?:\/\//i.test(token.href)) return token.raw;
      return (
        <a href={token.href} target="_blank" rel="noreferrer">
          {all(token.tokens)}
        </a>
      );
    case "br":
    case "hr":
      return h(token.type, null);
    case "text":
      return token.tokens ? all(token.tokens) : decoded(token.text);
    case "escape":
      return token.text;
    case "space":
      return undefined;
    case "html":
      return token.block ? <p class="text">{token.raw}</p> : token.raw;
    case "checkbox":
    case "def":
    case "image":
      return token.raw;
  }
}

/** Built from tokens, never from HTML. Markup, images and links to anything but the web stay text. */
export function Markdown({ text }: { text: string }): VNode {
  const drawn = useMemo(() => all(Lexer.lex(text)), [text]);
  return <div class="card markdown">{drawn}</div>;
}
