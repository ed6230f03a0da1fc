const text = { type: "string" };
const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const json = (schema: object, example?: unknown) => ({
  content: { "application/json": { schema, example } },
});
const object = (properties: object, required?: string[]) => ({
  type: "object",
  properties,
  required,
});
const parameter = (place: string, name: string, schema: object = text) => ({
  in: place,
  name,
  schema,
  required: place === "path",
});
const ticketId = parameter("path", "ticket_id", { ...text, readOnly: true });
const one = json(object({ ticket: ref("Ticket") }));

/** A small OpenAPI 3.0 document: envelopes, a cyclic record, a child resource and one action. */
export function helpdesk() {
  const seeded = [
    { id: "tic_0007", subject: "Printer jam", status: "open" },
    { id: "tic_0008", subject: "Lost badge", status: "closed" },
  ];
  return {
    openapi: "3.0.3",
    info: { title: "Helpdesk", version: "1" },
    servers: [
      { url: "https://{region}.helpdesk.example/api/v2", variables: { region: { default: "eu" } } },
    ],
    paths: {
      "/tickets": {
        get: {
          operationId: "listTickets",
          summary: "List the café's tickets",
          parameters: [
            parameter("query", "status"),
            parameter("query", "page[size]", { type: "integer" }),
            parameter("query", "cursor"),
            parameter("query", "mood"),
          ],
          responses: {
            200: json(
              object({
                tickets: { type: "array", items: ref("Ticket") },
                meta: object({
                  total: { type: "integer" },
                  next_cursor: { ...text, nullable: true },
                }),
              }),
              { tickets: seeded },
            ),
          },
        },
        post: {
          operationId: "createTicket",
          requestBody: json(object({ subject: text, pin: text }, ["subject"])),
          responses: {
            201: one,
            422: json(object({ error: object({ message: text, status: { type: "integer" } }) })),
          },
        },
      },
      "/tickets/{ticket_id}": {
        parameters: [ticketId],
        get: { operationId: "getTicket", responses: { 200: one } },
        patch: {
          operationId: "updateTicket",
          requestBody: json(ref("Ticket")),
          responses: { 200: one },
        },
        delete: { operationId: "deleteTicket", responses: { 204: {} } },
      },
      "/tickets/{ticket_id}/notes": {
        parameters: [ticketId],
        get: { tags: ["Notes"], responses: { 200: json({ type: "array", items: ref("Note") }) } },
        post: {
          tags: ["Notes"],
          requestBody: json(ref("Note")),
          responses: { 201: json(ref("Note")) },
        },
      },
      "/tickets/{ticket_id}/escalate": {
        post: {
          operationId: "escalate",
          parameters: [ticketId],
          responses: {
            202: json(object({ queue: { ...text, enum: ["second-line"] } }, ["queue"])),
          },
        },
      },
    },
    components: {
      schemas: {
        Ticket: object(
          {
            id: { ...text, readOnly: true },
            subject: text,
            status: { ...text, enum: ["open", "closed"] },
            duplicate_of: ref("Ticket"),
          },
          ["id"],
        ),
        Note: {
          allOf: [object({ id: { type: "integer", readOnly: true } }), object({ text }, ["text"])],
        },
      },
    },
  };
}
