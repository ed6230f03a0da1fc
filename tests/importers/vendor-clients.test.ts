import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";
import { environmentsIn, play } from "./testing/imported.js";

afterAll(removeProjects);

function vendorFile(variable: string, name: string): string | undefined {
  const file = resolve(process.env[variable] ?? "", name);
  if (process.env[variable] && existsSync(file)) return file;
  console.warn(`Skipping a vendor's client: set ${variable} to a folder that holds ${name}.`);
  return undefined;
}
const resendFile = vendorFile("OPENAPI_DIR", "resend.yaml");
const xeroFile = vendorFile("OPENAPI_DIR", "xero_accounting.yaml");
const stripeFile = vendorFile("STRIPE_OPENAPI_DIR", "stripe.com.json");

async function against(openapi, use) {
  const project = createProject();
  await environmentsIn(project).create({ name: "api", openapi });
  await play(project, async ({ http }) => use(await http()));
}

it.skipIf(!resendFile)("serves the resend client", () =>
  against(resendFile, async ({ url, key }) => {
    const { Resend } = await import("resend");
    const { contacts } = new Resend(key, { baseUrl: url });
    const created = await contacts.create({ email: "ada@example.com", firstName: "Ada" });
    expect(created.error).toBeNull();
    const { id } = created.data;
    expect((await contacts.update({ id, unsubscribed: true })).data).toEqual({
      object: "contact",
      id,
    });
    expect((await contacts.get(id)).data).toMatchObject({
      id,
      first_name: "Ada",
      unsubscribed: true,
    });
    expect((await contacts.get({ email: "ada@example.com" })).data.id).toBe(id);
    expect((await contacts.list()).data.data.map((contact) => contact.id)).toContain(id);
    expect((await contacts.remove(id)).data.deleted).toBe(true);
    expect((await contacts.get(id)).data).toBeNull();
  }),
);

it.skipIf(!xeroFile)("serves the xero-node client", () =>
  against(xeroFile, async ({ url, key }) => {
    const { AccountingApi } = await import("xero-node");
    const xero = new AccountingApi(`${url}/api.xro/2.0`);
    expect(xero.basePath).toContain(url);
    xero.accessToken = key;
    const created = await xero.createContacts("tenant", { contacts: [{ name: "Ada Ltd" }] });
    const [{ contactID }] = created.body.contacts;
    await xero.updateContact("tenant", contactID, {
      contacts: [{ emailAddress: "ada@example.com" }],
    });
    const contact = {
      contactID,
      name: "Ada Ltd",
      emailAddress: "ada@example.com",
      updatedDateUTC: new Date("2026-01-05T09:00:00Z"),
    };
    expect((await xero.getContact("tenant", contactID)).body.contacts).toMatchObject([contact]);
    const listed = await xero.getContacts("tenant", undefined, 'Name=="Ada Ltd"');
    expect(listed.body.contacts).toMatchObject([contact]);
  }),
);

async function useStripe({ url, key }) {
  const { default: Stripe } = await import("stripe");
  const { hostname: host, port } = new URL(url);
  const { customers } = new Stripe(key, { host, port, protocol: "http", telemetry: false });
  const { id } = await customers.create({
    email: "ada@example.com",
    balance: 5,
    metadata: { a: "1" },
  });
  await customers.update(id, { name: "Ada", metadata: { b: "2" } });
  expect(await customers.retrieve(id)).toMatchObject({
    id,
    object: "customer",
    name: "Ada",
    balance: 5,
    metadata: { a: "1", b: "2" },
  });
  const other = await customers.create({ email: "ada@example.com" });
  const all = await customers
    .list({ email: "ada@example.com", limit: 1 })
    .autoPagingToArray({ limit: 9 });
  expect(all.map((customer) => customer.id)).toEqual([id, other.id]);
  await expect(customers.retrieve("cus_gone")).rejects.toMatchObject({
    statusCode: 404,
    message: 'No customer with id "cus_gone".',
  });
}

it("serves the stripe client from a small form-encoded file", () =>
  against(fileURLToPath(new URL("testing/payments.yaml", import.meta.url)), useStripe));

it.skipIf(!stripeFile)("serves the stripe client from Stripe's file", () =>
  against(stripeFile, useStripe),
);
