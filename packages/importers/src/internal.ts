// For Silo's own packages. Nothing here carries a promise.
// oxlint-disable-next-line unicorn/require-module-specifiers
export {};
