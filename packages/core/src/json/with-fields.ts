/**
 * `{ ...base, ...more }`, for Silo's own objects on the path of every rollout. Node 20 takes ten
 * times as long over a literal that starts with a spread and then adds a key.
 */
export const withFields = <Base extends object, More extends object>(
  base: Base,
  more: More,
): Omit<Base, keyof More> & More => Object.assign({}, base, more);
