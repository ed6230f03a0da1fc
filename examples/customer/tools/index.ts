import { blockCustomer } from "./block-customer.js";

export const tools = [blockCustomer];
