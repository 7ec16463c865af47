import { Express } from "waybill";

/** Messages are durable by default. */
export class ChargeOrder {
  constructor(readonly sequenceNumber: number) {}
}

export class OrderPlaced {
  constructor(readonly sequenceNumber: number) {}
}

/** Each tick supersedes the previous tick, so the broker may store ticks in memory only. */
@Express
export class PriceTick {
  constructor(readonly sequenceNumber: number) {}
}
