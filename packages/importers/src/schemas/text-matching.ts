const ATOM = /\[(?:\\.|[^\]\\])*\]|\\[pP]\{\w+\}|\\u[\da-f]{4}|\\x[\da-f]{2}|\\?./isy;
const REPEAT = /(?:([*+?])|\{(\d+)(?:,\d*)?\})\??/y;
const CHARACTERS = "0aA1bBxX23456789cdefghijklmnopqrstuvwyzCDEFGHIJKLMNOPQRSTUVWYZ-_./:@+ #$*=,";
const LONGEST = 200;

/** A short text that the pattern probably matches. The caller checks that it does. */
export function textMatching(pattern: string, atLeast = 1): string {
  let at = 0;
  const read = (token: RegExp): RegExpExecArray | null => {
    token.lastIndex = at;
    const found = token.exec(pattern);
    at += found?.[0].length ?? 0;
    return found;
  };

  function atom(): string {
    const group = read(/\((\?:|\?<?[=!]|\?<\w+>)?/y);
    if (group) {
      const inner = alternatives();
      at++;
      return /[=!]$/.test(group[0]) ? "" : inner;
    }
    const source = read(ATOM)?.[0] ?? "";
    if (/^([$^]|\\[bB\d]|\\k)$/.test(source)) return "";
    if (/^\\?[^\w.[]$|^\w$/.test(source)) return source.slice(-1);
    try {
      return new RegExp(source, "u").exec(CHARACTERS)?.[0] ?? "";
    } catch {
      return "";
    }
  }

  function alternatives(): string {
    let text = "";
    while (at < pattern.length && !"|)".includes(pattern.charAt(at))) {
      const one = atom();
      const [, sign, count = 1] = read(REPEAT) ?? [];
      const times = sign === "?" ? 0 : sign ? Math.max(atLeast - text.length, 1) : Number(count);
      text = (text + one.repeat(Math.min(times, LONGEST))).slice(0, LONGEST);
    }
    if (read(/\|/y)) alternatives();
    return text;
  }

  return pattern.length > 1000 ? "" : alternatives();
}
