import { boolean, object } from "@burn0/silo";
import { currentUser } from "../../domain/approvals.js";
import { all } from "../../domain/lookup.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { getTool, readTool } from "../../toolkit/read-tools.js";

export const getCompanySettings = readTool({
  name: "get_company_settings",
  description: "Today's date, and the tolerances and limits to which the company's policy refers.",
  inputSchema: object(),
  run: (state) => ({ today: state.now, ...state.company }),
});

export const getCurrentUser = readTool({
  name: "get_current_user",
  description: "The user as whom you are signed in, with your approval limit.",
  inputSchema: object(),
  run: (state) => currentUser(state),
});

export const listUsers = listTool({
  name: "list_users",
  description: "List staff, past and present, with their titles and approval limits.",
  rows: (state) => all(state, "users"),
  filters: { departmentId: idOf("departments"), active: boolean("Whether they still work here") },
});

export const getUser = getTool({
  name: "get_user",
  description: "Show one member of staff.",
  table: "users",
  key: "userId",
});

export const listDepartments = listTool({
  name: "list_departments",
  description: "List departments and their heads.",
  rows: (state) => all(state, "departments"),
  filters: { headId: idOf("users", "The head") },
});

export const listTaxCodes = listTool({
  name: "list_tax_codes",
  description: "List the tax codes that customers and vendors may carry.",
  rows: (state) => all(state, "taxCodes"),
});

export const listAuditLog = listTool({
  name: "list_audit_log",
  description: "List who changed which record today, oldest first.",
  rows: (state) => state.auditLog,
  filters: { recordId: field.recordId, userId: idOf("users") },
  dated: true,
});
