export const CABINS = ["basic_economy", "economy", "business"] as const;
export type Cabin = (typeof CABINS)[number];

export type OnSale = {
  status: "available";
  available_seats: Record<Cabin, number>;
  prices: Record<Cabin, number>;
};

export type Flight = {
  flight_number: string;
  origin: string;
  destination: string;
  scheduled_departure_time_est: string;
  /** Ends in "+1" when the flight lands on the next day. */
  scheduled_arrival_time_est: string;
  dates: Record<
    string,
    OnSale | { status: "on time" | "delayed" | "flying" | "landed" | "cancelled" }
  >;
};

export type LegChoice = { flight_number: string; date: string };
export type Leg = LegChoice & { origin: string; destination: string; price: number };

export type Reservation = {
  reservation_id: string;
  user_id: string;
  origin: string;
  destination: string;
  flight_type: "one_way" | "round_trip";
  cabin: Cabin;
  flights: Leg[];
  passengers: { first_name: string; last_name: string; dob: string }[];
  payment_history: { payment_id: string; amount: number }[];
  created_at: string;
  total_baggages: number;
  nonfree_baggages: number;
  insurance: "yes" | "no";
  status?: "cancelled";
};

export type PaymentMethod =
  | { id: string; source: "credit_card" }
  | { id: string; source: "gift_card" | "certificate"; amount: number };

/** The fields that tools use. The dataset has more, such as the name and the membership. */
export type User = { payment_methods: Record<string, PaymentMethod>; reservations: string[] };

export type State = {
  now: string;
  /** City names, by airport code. */
  airports: Record<string, string>;
  flights: Record<string, Flight>;
  reservations: Record<string, Reservation>;
  users: Record<string, User>;
};
