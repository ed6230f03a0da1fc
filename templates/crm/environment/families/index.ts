import type { Family } from "@burn0/silo";
import type { State } from "../state.js";
import { bookWin } from "./book-win.js";
import { moveDate } from "./move-date.js";
import { routeLeads } from "./route-leads.js";

export const families: Family<State>[] = [moveDate, bookWin, routeLeads];
