import { describe, expect, it } from "vitest";
import { bindTools } from "../../examples/tau-airline/environment/tools/index.js";
import { DATASETS, PASSENGER } from "./testing/tiny-airline.js";

function airline() {
  const state = structuredClone({ now: "2024-05-15T15:00:00", airports: {}, ...DATASETS });
  const tools = bindTools(state);
  const call = (name, input) => tools.find((tool) => tool.name === name).execute(input);
  return { state, call, methods: () => state.users.ida.payment_methods };
}

const leg = (flight_number, date = "2024-05-31") => ({ flight_number, date });
const paying = (amounts) => ({
  payment_methods: Object.entries(amounts).map(([payment_id, amount]) => ({ payment_id, amount })),
});
// (100 + 30) × 2 + 50 = 310
const booking = {
  user_id: "ida",
  origin: "AAA",
  destination: "BBB",
  flight_type: "one_way",
  cabin: "economy",
  flights: [leg("F1")],
  passengers: [PASSENGER, PASSENGER],
  total_baggages: 2,
  nonfree_baggages: 1,
  insurance: "yes",
  ...paying({ voucher: 140, gift: 170 }),
};

describe("booking", () => {
  it("debits a gift card, uses up a certificate and leaves the seats", async () => {
    const { state, call, methods } = airline();
    expect((await call("book_reservation", booking)).output.reservation_id).toBe("HATHAT");
    expect(Object.keys(methods())).toEqual(["card", "gift"]);
    expect(methods().gift.amount).toBe(30);
    expect(state.users.ida.reservations).toEqual(["R1", "HATHAT"]);
    expect(state.flights).toEqual(DATASETS.flights);
  });

  it.each([
    ["payments that fall short", paying({ voucher: 140, gift: 169 }), "invalid_input"],
    ["an overdrawn gift card", paying({ voucher: 100, gift: 210 }), "limit_exceeded"],
    ["a full cabin", { cabin: "basic_economy" }, "limit_exceeded"],
    ["a cancelled flight", { flights: [leg("F1", "2024-05-30")] }, "invalid_state"],
    ["an unknown user", { user_id: "constructor" }, "not_found"],
  ])("refuses %s, and changes nothing", async (_, change, code) => {
    const { state, call } = airline();
    expect((await call("book_reservation", { ...booking, ...change })).output.code).toBe(code);
    expect(state).toEqual(airline().state);
  });
});

describe("changing a reservation", () => {
  const change = { reservation_id: "R1", payment_id: "gift" };

  it("keeps a kept leg's price, and charges each passenger for a new one", async () => {
    const { call, methods } = airline();
    const flights = [leg("F1"), leg("F3")];
    const { output } = await call("update_reservation_flights", {
      ...change,
      cabin: "economy",
      flights,
    });
    expect(output.flights.map(({ price }) => price)).toEqual([90, 70]);
    expect(methods().gift.amount).toBe(60);
  });

  it("prices a new cabin but keeps the stored one", async () => {
    const input = { ...change, payment_id: "card", cabin: "business", flights: [leg("F1")] };
    const { output } = await airline().call("update_reservation_flights", input);
    expect([output.cabin, output.payment_history[1].amount]).toEqual(["economy", 420]);
  });

  it("refunds no bags, and takes no certificate", async () => {
    const { call } = airline();
    const input = { ...change, total_baggages: 0, nonfree_baggages: 0 };
    expect((await call("update_reservation_baggages", input)).output.payment_history).toHaveLength(
      1,
    );
    const refused = await call("update_reservation_baggages", { ...input, payment_id: "voucher" });
    expect(refused.output.code).toBe("not_allowed");
  });

  it("keeps the number of passengers", async () => {
    const input = { reservation_id: "R1", passengers: [PASSENGER] };
    const { output } = await airline().call("update_reservation_passengers", input);
    expect(output.code).toBe("not_allowed");
  });
});

it("connects flights on the same day, or the next after a night flight", async () => {
  const route = { origin: "AAA", destination: "CCC", date: "2024-05-31" };
  const { output } = await airline().call("search_onestop_flight", route);
  expect(output.map(([a, b]) => `${a.flight_number} ${b.flight_number} ${b.date}`)).toEqual([
    "F1 F3 2024-05-31",
    "F4 F2 2024-06-01",
    "F4 F3 2024-06-01",
  ]);
  // The fare shown is the first day's, though the next day's is 61.
  expect(output[1][1].prices.economy).toBe(60);
});

describe("calculate", () => {
  it.each([
    ["2 + 3 * (4 - 1)", 11],
    ["10 - 4 - 3", 3],
    ["-2 / 3", -0.67],
    ["8 / 2 / 2", 2],
  ])("works out %s", async (expression, output) => {
    expect(await airline().call("calculate", { expression })).toEqual({ output });
  });

  it.each(["", "1 +", "(1", "1 2", "1 / 0", "1.2.3", "Math.PI"])(
    "refuses %j",
    async (expression) => {
      expect((await airline().call("calculate", { expression })).output.code).toBe("invalid_input");
    },
  );
});
