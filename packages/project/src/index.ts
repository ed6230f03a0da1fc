export * from "./files/index.js";
export * from "./loader/index.js";
