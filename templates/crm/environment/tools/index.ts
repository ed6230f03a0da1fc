import type { SiloTool } from "@burn0/silo";
import type { State } from "../state.js";
import {
  createAccount,
  deleteAccount,
  getAccount,
  listAccounts,
  reassignAccount,
  updateAccount,
} from "./accounts.js";
import { completeTask, listActivities, logActivity, scheduleTask } from "./activities.js";
import {
  createContact,
  deleteContact,
  getContact,
  listContacts,
  setPrimaryContact,
  updateContact,
} from "./contacts.js";
import { assignLead, createLead, getLead, listLeads, updateLead } from "./leads.js";
import {
  createOpportunity,
  getOpportunity,
  listOpportunities,
  reassignOpportunity,
  transferOpportunities,
  updateOpportunity,
} from "./opportunities.js";
import {
  closeOpportunityLost,
  closeOpportunityWon,
  listStages,
  moveOpportunityStage,
} from "./pipeline.js";
import { convertLead, disqualifyLead, qualifyLead } from "./qualification.js";
import { forecastReport, listAuditLog, quotaReport, stalledDealsReport } from "./reports.js";
import { deactivateUser, getUser, listUsers, setUserQuota } from "./users.js";

// An agent can call only what is listed here.
export const tools: SiloTool<State>[] = [
  listUsers,
  getUser,
  setUserQuota,
  deactivateUser,
  listAccounts,
  getAccount,
  createAccount,
  updateAccount,
  reassignAccount,
  deleteAccount,
  listContacts,
  getContact,
  createContact,
  updateContact,
  setPrimaryContact,
  deleteContact,
  listLeads,
  getLead,
  createLead,
  updateLead,
  assignLead,
  qualifyLead,
  disqualifyLead,
  convertLead,
  listOpportunities,
  getOpportunity,
  createOpportunity,
  updateOpportunity,
  reassignOpportunity,
  transferOpportunities,
  listStages,
  moveOpportunityStage,
  closeOpportunityWon,
  closeOpportunityLost,
  listActivities,
  logActivity,
  scheduleTask,
  completeTask,
  forecastReport,
  stalledDealsReport,
  quotaReport,
  listAuditLog,
];
