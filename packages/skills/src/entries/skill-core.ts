// What a skill's import of "@burn0/silo" becomes.
export * from "@burn0/silo-core";
