import { Express, Message, Saga } from "waybill";

// Wire names, field names and the saga's name are stored in the fixtures, so they must not change.

@Message("sales.PlaceOrder")
export class PlaceOrder {
  constructor(readonly orderId: string) {}
}

@Express
export class RefreshCache {}

export class StoreValues {
  constructor(readonly values: unknown) {}
}

export class OrderEvent {
  constructor(readonly orderId: string) {}
}

export class OrderPlaced extends OrderEvent {}

export class PriceChanged {
  constructor(readonly price: number) {}
}

export class PaymentReceived {
  constructor(
    readonly orderId: string,
    readonly cents: bigint,
  ) {}
}

export class PaymentOverdue {
  constructor(readonly reminderCount: number) {}
}

export class Money {
  constructor(readonly cents: bigint) {}

  add(other: Money) {
    return new Money(this.cents + other.cents);
  }
}

export const moneyCodec = { encode: (money: Money) => money.cents, decode: (cents: bigint) => new Money(cents) };

/** Has a value for each `$waybill` tag, and the values that `JSON.stringify` or a broker could alter. */
export const taggedValues = {
  date: new Date("2026-01-02T03:04:05.678Z"),
  bigint: -(2n ** 70n),
  map: new Map<unknown, unknown>([
    ["key", new Date(0)],
    [1n, undefined],
  ]),
  set: new Set([1, "1", undefined]),
  bytes: new Uint8Array([0, 10, 255]),
  buffer: Buffer.from([255, 10, 0]),
  array: [null, undefined, true, 1.5e300],
  reservedKey: { $waybill: "Date", value: new Date(1) },
  codec: new Money(1999n),
  negativeZero: -0,
  string: 'é € 😀 \u0000 \n " \\ \ud800',
};

export const hourMs = 3_600_000;

interface PaymentState {
  balance: Money;
  startedAt: Date;
  discountCode?: string;
}

/**
 * The `PaymentReceived` and `PaymentOverdue` handlers reply to the originator with their message and the saga's key
 * and state, so that a test can verify the stored values.
 */
export const paymentSaga = new Saga(
  "payment",
  (): PaymentState => ({ balance: new Money(0n), startedAt: new Date(0), discountCode: "WELCOME" }),
)
  .startedBy(
    OrderPlaced,
    (event) => event.orderId,
    (_, saga) => {
      saga.state.balance = new Money(500n);
      saga.state.startedAt = new Date("2026-01-01T00:00:00Z");
      delete saga.state.discountCode;
      saga.timeout(new PaymentOverdue(1), { delayMs: hourMs, headers: { tenant: "acme" } });
    },
  )
  .handles(
    PaymentReceived,
    (payment) => payment.orderId,
    (payment, saga) => {
      saga.state.balance = saga.state.balance.add(new Money(-payment.cents));
      saga.replyToOriginator(new StoreValues({ message: { ...payment }, key: saga.key, state: saga.state }));
    },
  )
  .onTimeout(PaymentOverdue, (timeout, saga, context) => {
    const { key, state } = saga;
    saga.replyToOriginator(new StoreValues({ message: { ...timeout }, key, state, headers: context.headers }));
    saga.complete();
  });
