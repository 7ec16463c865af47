import type { Delivery, Envelope, Outgoing, Queue, Traits, Transport } from "waybill";
import { createProxy } from "../support/override-transport.ts";

export interface TransportHooks {
  readonly traits?: Traits;
  onSend?(envelope: Envelope): void;
  /** Returning false withholds the delivery from the endpoint, and releases it when the receiver closes. */
  onReceive?(delivery: Delivery, queue: Queue): boolean;
}

/** Wraps a transport with hooks. The wrapper does not change the data that is stored on the broker. */
export function interceptTransport(transport: Transport, hooks: TransportHooks): Transport {
  const recordBatch = (batch: readonly Outgoing[]) => {
    for (const { envelope } of batch) hooks.onSend?.(envelope);
    return batch;
  };
  return createProxy(transport, {
    traits: hooks.traits ?? transport.traits,
    async connect(context) {
      const link = await transport.connect(context);
      return createProxy(link, {
        send: (queue, batch, signal) => link.send(queue, recordBatch(batch), signal),
        publish: (batch, signal) => link.publish(recordBatch(batch), signal),
        async open(queue, options) {
          const receiver = await link.open(queue, options);
          const withheldDeliveries: Delivery[] = [];
          return createProxy(receiver, {
            async receive(maxCount, signal) {
              const deliveries = await receiver.receive(maxCount, signal);
              const newlyWithheld = deliveries.filter((delivery) => hooks.onReceive?.(delivery, queue) === false);
              withheldDeliveries.push(...newlyWithheld);
              return deliveries.filter((delivery) => !newlyWithheld.includes(delivery));
            },
            async close() {
              if (withheldDeliveries.length > 0) await receiver.settle(withheldDeliveries.splice(0), "release");
              await receiver.close();
            },
          });
        },
      });
    },
  });
}
