export * from "../packages/skills/src/entries/skill-api.js";
