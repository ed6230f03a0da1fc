// The browser cannot restore a place by itself, since a view is drawn only once its data has come.
import { useEffect } from "preact/hooks";

/** The link that had the focus is the `nth` with its `href`. */
type Place = { y: number; href?: string; nth?: number };

const WAIT_MS = 10_000;

const linksTo = (href?: string): HTMLElement[] =>
  [...document.querySelectorAll<HTMLElement>("main a")].filter(
    (a) => a.getAttribute("href") === href,
  );

let isRestoring = false;

function save(target: EventTarget | null): void {
  if (isRestoring) return;
  const link = target instanceof Element ? target.closest<HTMLElement>("main a") : null;
  const href = link?.getAttribute("href") ?? undefined;
  const place: Place = { y: scrollY, href, nth: link ? linksTo(href).indexOf(link) : undefined };
  history.replaceState(place, "");
}

/** Tries on each frame until the view is there, or the user has moved on. */
function restore({ y, href, nth = 0 }: Place): () => void {
  const deadline = performance.now() + WAIT_MS;
  const ended = new AbortController();
  let frame = requestAnimationFrame(function attempt() {
    const link = linksTo(href)[nth];
    link?.focus({ preventScroll: true });
    scrollTo(0, y);
    const isThere = !document.querySelector(".loading") && Math.abs(scrollY - y) < 2;
    if ((isThere && (link || !href)) || performance.now() > deadline) stop();
    else frame = requestAnimationFrame(attempt);
  });
  function stop(): void {
    isRestoring = false;
    cancelAnimationFrame(frame);
    ended.abort();
  }
  isRestoring = true;
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, stop, { signal: ended.signal, capture: true });
  }
  return stop;
}

/** A new view starts at its top. One that Back or Forward returns to is as the user left it. */
export function usePlace(path: string, address: string): void {
  useEffect(() => {
    history.scrollRestoration = "manual";
    addEventListener("click", (event) => save(event.target), { capture: true });
    let timer: number | undefined;
    addEventListener("hashchange", () => clearTimeout(timer));
    addEventListener("scroll", () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => save(document.activeElement), 150);
    });
  }, []);
  useEffect(() => {
    if (history.state) return;
    scrollTo(0, 0);
    document.querySelector("main")?.focus({ preventScroll: true });
  }, [path]);
  useEffect(() => (history.state ? restore(history.state as Place) : undefined), [address]);
}
