import { createProject } from "../../testing/project.js";
import { RECORDINGS } from "./clone.js";

const day = (economy: number) => ({
  status: "available",
  available_seats: { basic_economy: 0, economy: 5, business: 2 },
  prices: { basic_economy: 10, economy, business: economy * 3 },
});

const flight = (number: string, route: string, leaves: string, lands: string, fare: number) => [
  number,
  {
    flight_number: number,
    origin: route.slice(0, 3),
    destination: route.slice(4),
    scheduled_departure_time_est: leaves,
    scheduled_arrival_time_est: lands,
    dates: {
      "2024-05-30": { status: "cancelled" },
      "2024-05-31": day(fare),
      "2024-06-01": day(fare + 1),
    },
  },
];

export const PASSENGER = { first_name: "Ida", last_name: "Marsh", dob: "1980-01-01" };

/** An airline of our own, in the shape of τ-bench's. */
export const DATASETS = {
  flights: Object.fromEntries([
    flight("F1", "AAA-BBB", "08:00:00", "10:00:00", 100),
    flight("F2", "BBB-CCC", "09:00:00", "11:00:00", 60),
    flight("F3", "BBB-CCC", "12:00:00", "14:00:00", 70),
    flight("F4", "AAA-BBB", "23:00:00", "01:00:00+1", 80),
  ]),
  reservations: {
    R1: {
      reservation_id: "R1",
      user_id: "ida",
      cabin: "economy",
      flights: [
        { flight_number: "F1", date: "2024-05-31", origin: "AAA", destination: "BBB", price: 90 },
      ],
      passengers: [PASSENGER, PASSENGER],
      payment_history: [{ payment_id: "gift", amount: 180 }],
      total_baggages: 1,
      nonfree_baggages: 1,
    },
  },
  users: {
    ida: {
      payment_methods: {
        card: { id: "card", source: "credit_card" },
        gift: { id: "gift", source: "gift_card", amount: 200 },
        voucher: { id: "voucher", source: "certificate", amount: 150 },
      },
      reservations: ["R1"],
    },
  },
};

const call = (name: string, input: unknown, content: string | null = null) => ({
  role: "assistant",
  content,
  tool_calls: [{ function: { name, arguments: JSON.stringify(input) } }],
});

const conversation = (trial: number, turns: unknown[]) => ({
  task_id: 7,
  trial,
  info: {
    task: {
      instruction: "You are Ida. Cancel R1, and ask what is refunded.",
      actions: [{ name: "cancel_reservation", kwargs: { reservation_id: "R1" } }],
      outputs: ["180"],
    },
  },
  traj: [{ role: "system", content: "Be kind." }, { role: "user", content: "Hello." }, ...turns],
});

/** A clone with one task. Trial 0 passes, and trial 1 gives the figure only beside a call. */
export function tinyClone(overrides = {}): string {
  const data = Object.entries(DATASETS).map(([name, rows]) => [
    `tau_bench/envs/airline/data/${name}.json`,
    rows,
  ]);
  const cancel = call("cancel_reservation", { reservation_id: "R1" }, "Refunding 180.");
  const conversations = [
    conversation(1, [cancel, { role: "assistant", content: "Done." }]),
    conversation(0, [
      call("list_all_airports", {}),
      { role: "tool", name: "list_all_airports", content: '{"AAA":"Aston"}' },
      cancel,
      { role: "assistant", content: "You get $180." },
    ]),
  ];
  const files = { ...Object.fromEntries(data), [RECORDINGS]: conversations, LICENSE: "Terms" };
  return createProject({ ...files, ...overrides }, "a clone").dir;
}
