import { listProfitLines } from "./list-profit-lines.js";

export const tools = [listProfitLines];
