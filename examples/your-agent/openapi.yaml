openapi: 3.1.0
info: { title: Shop, version: "1" }
servers: [{ url: "https://shop.example/v1" }]
security: [{ bearer: [] }]
paths:
  /orders/{id}:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    get:
      operationId: getOrder
      summary: Read an order
      responses:
        "200": { $ref: "#/components/responses/Order" }
    patch:
      operationId: updateOrder
      summary: Change an order's status
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties: { status: { type: string, enum: [paid, refunded] } }
      responses:
        "200": { $ref: "#/components/responses/Order" }
  /refunds:
    post:
      operationId: createRefund
      summary: Pay money back
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Refund" }
      responses:
        "201":
          description: The refund
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Refund" }
    get:
      operationId: listRefunds
      summary: List refunds
      parameters: [{ name: order_id, in: query, schema: { type: string } }]
      responses:
        "200":
          description: The refunds
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Refund" } }
components:
  securitySchemes:
    bearer: { type: http, scheme: bearer }
  responses:
    Order:
      description: The order
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Order" }
  schemas:
    Order:
      type: object
      required: [id, status, total]
      properties:
        id: { type: string, readOnly: true }
        status: { type: string, enum: [paid, refunded] }
        total: { type: number }
      example: { id: ord_1001, status: paid, total: 42.5 }
    Refund:
      type: object
      required: [order_id, amount]
      properties:
        id: { type: string, readOnly: true }
        order_id: { type: string }
        amount: { type: number }
        reason: { type: string }
      example: { id: ref_1, order_id: ord_0900, amount: 5, reason: Late delivery }
