// Importing is public through the `Silo` facade, which loads `./internal`.
// oxlint-disable-next-line unicorn/require-module-specifiers
export {};
