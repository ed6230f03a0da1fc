export * from "@burn0/silo-core";
export * from "@burn0/silo-sdk";
