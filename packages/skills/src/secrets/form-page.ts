const STYLE = `
:root { color-scheme: dark; }
* { box-sizing: border-box; }
body { margin: 0; min-height: 100vh; display: grid; place-items: center; padding: 1rem;
  background: #0e1116; color: #e6e9ef; font: 16px/1.5 system-ui, sans-serif; }
main { width: 100%; max-width: 28rem; padding: 2rem; background: #171b22;
  border: 1px solid #2c333e; border-radius: 12px; overflow-wrap: anywhere; }
h1 { margin: 0 0 .5rem; font-size: 1.3rem; line-height: 1.3; }
p { margin: 0; color: #a9b2c0; }
p[role=alert] { margin-top: 1rem; color: #ff9d94; }
label { display: block; margin: 1.5rem 0 .4rem; font: 600 .9rem ui-monospace, monospace; }
input, button { width: 100%; padding: .65rem .8rem; border-radius: 8px; font: inherit; }
input { background: #0e1116; color: inherit; border: 1px solid #667185; }
button { margin: 1rem 0; border: 0; background: #8ab4ff; color: #0e1116; font-weight: 600; cursor: pointer; }
:focus-visible { outline: 2px solid #8ab4ff; outline-offset: 2px; }
small { display: block; color: #a9b2c0; }`;

const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

export function noticePage(title: string, text: string, more = ""): string {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)} · Silo</title><style>${STYLE}</style></head>
<body><main><h1>${escaped(title)}</h1><p>${escaped(text)}</p>${more}</main></body></html>`;
}

export type FormFacts = { name: string; skill: string | undefined; expiresInMs: number };

export function formPage({ name, skill, expiresInMs }: FormFacts, problem?: string): string {
  const minutes = Math.ceil(expiresInMs / 60_000);
  return noticePage(
    `${skill ? `The skill “${skill}”` : "A skill"} needs a secret`,
    "It goes to the skill and to this computer's keychain. The model is not shown it.",
    `${problem ? `<p role="alert">${escaped(problem)}</p>` : ""}
<form method="post"><label for="value">${escaped(name)}</label>
<input id="value" name="value" type="password" autocomplete="off" required autofocus>
<button>Save to keychain</button></form>
<small>This page works once, and expires within ${minutes} minute${minutes === 1 ? "" : "s"}.</small>`,
  );
}
