# A form-encoded API with the paths and envelopes that the `stripe` client expects of customers.
openapi: 3.1.0
info: { title: Payments, version: "1" }
paths:
  /v1/customers:
    get:
      parameters:
        - { in: query, name: email, schema: { type: string } }
        - { in: query, name: limit, schema: { type: integer } }
        - { in: query, name: starting_after, schema: { type: string } }
      responses:
        200:
          content:
            application/json:
              schema:
                properties:
                  object: { const: list }
                  has_more: { type: boolean }
                  data: { type: array, items: &customer { $ref: "#/components/schemas/Customer" } }
    post: &write
      requestBody:
        content: { application/x-www-form-urlencoded: { schema: *customer } }
      responses: &responses
        200:
          content: { application/json: { schema: *customer } }
        default:
          content:
            application/json:
              schema: { properties: { error: { properties: { message: { type: string } } } } }
  /v1/customers/{customer}:
    parameters: [{ in: path, name: customer, schema: { type: string } }]
    get: { responses: *responses }
    post: { <<: *write, summary: Update a customer }
components:
  schemas:
    Customer:
      properties:
        id: { type: string, readOnly: true, examples: [cus_8Hq2] }
        object: { const: customer, readOnly: true }
        name: { type: [string, "null"] }
        email: { type: string }
        balance: { type: integer }
        metadata: { additionalProperties: { type: string } }
