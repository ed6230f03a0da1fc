import { ver001 } from "./VER-001.js";

export const verifiers = [ver001];
