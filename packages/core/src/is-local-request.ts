const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?$/i;

/**
 * Whether a request to a loopback server comes from that server's own page, or from no page.
 * Another site shows in `Origin`, or in `Host` if its name was pointed at this machine. Any port
 * is accepted in `Host`, so that a forwarded port works.
 */
export function isLocalRequest({ host, origin }: { host?: string; origin?: string }): boolean {
  if (host === undefined || !LOOPBACK.test(host)) return false;
  return origin === undefined || origin.toLowerCase() === `http://${host.toLowerCase()}`;
}
