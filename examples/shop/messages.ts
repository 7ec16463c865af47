export interface Order {
  readonly id: string;
  readonly sku: string;
  readonly quantity: number;
  readonly cents: number;
}

export class OrderAccepted {
  constructor(readonly order: Order) {}
}

export class OrderCharged {
  constructor(readonly order: Order) {}
}

export class ReserveStock {
  constructor(readonly order: Order) {}
}

export class StockReserved {
  constructor(readonly order: Order) {}
}

export class ReleaseStock {
  constructor(readonly order: Order) {}
}

export class RefundOrder {
  constructor(readonly order: Order) {}
}

export class OrderClosed {
  constructor(
    readonly id: string,
    readonly outcome: "shipped" | "refunded",
  ) {}
}

export class ReservationTimeout {}
