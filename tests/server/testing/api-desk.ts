import { createDesk } from "./desk.js";

const TOOLS = `
tool("add_note", (state, { text }) => ({ count: state.notes.push(text) }), {
  inputSchema: text, group: "notes", http: { method: "POST", path: "/v1/notes", status: 201 },
}),
tool("list_notes", (state) => state.notes, {
  inputSchema: { type: "object", properties: {} }, group: "reports", http: { method: "GET", path: "/tasks" },
}),`;

/** The desk, with two tools that answer HTTP, each in a group of its own. */
export const createApiDesk = (files = {}) => createDesk({ tools: TOOLS, files });
