import { setTimeout as sleep } from "node:timers/promises";

export interface OrderRequest {
  readonly id: string;
  readonly sku: string;
  readonly quantity: number;
}

const clientCount = 16;
const submitTimeoutMs = 180_000;

export function generateOrders(orderCount: number, random: () => number): OrderRequest[] {
  const getRandomInteger = (exclusiveMax: number): number => Math.floor(random() * exclusiveMax);
  return Array.from({ length: orderCount }, (_, index) => ({
    id: `O-${index}`,
    sku: `SKU-${getRandomInteger(20)}`,
    quantity: 1 + getRandomInteger(5),
  }));
}

/** Submits `orders` from concurrent clients, which retry round-robin across `ports` until each order is accepted. */
export async function submitOrders(
  orders: readonly OrderRequest[],
  ports: readonly number[],
  onAccepted: (acceptedCount: number) => void = () => {},
): Promise<void> {
  const pendingOrders = orders.entries();
  let acceptedCount = 0;
  const runClient = async (): Promise<void> => {
    for (const [index, { id, sku, quantity }] of pendingOrders) {
      const deadline = performance.now() + submitTimeoutMs;
      for (let attempt = 0; ; attempt++) {
        const port = ports[(index + attempt) % ports.length];
        const url = `http://127.0.0.1:${port}/orders?id=${id}&sku=${sku}&quantity=${quantity}`;
        const status = await fetch(url, { method: "POST" }).then((response) => response.status, String);
        if (status === 202) break;
        if (performance.now() > deadline) {
          throw new Error(`Order ${id} was not accepted within ${submitTimeoutMs} ms. Last response: ${status}.`);
        }
        await sleep(attempt === 0 ? 0 : 200);
      }
      onAccepted(++acceptedCount);
    }
  };
  await Promise.all(Array.from({ length: clientCount }, runClient));
}
