import type { Link, Traits, Transport } from "waybill";
import { MqTransport, QueueManager } from "waybill/mq";

/** Returns the members that replace those of `originalLink`. */
export type LinkOverrides = (originalLink: Link) => Partial<Link>;

/** The members that replace those of a transport. `traits` is merged with the transport's own traits. */
export type TransportOverrides = Partial<Omit<Transport, "traits">> & { readonly traits?: Partial<Traits> };

/** Overrides members of `transport` and of its links. `transport` defaults to MQ on a new queue manager. */
export function overrideTransport(
  getLinkOverrides: LinkOverrides,
  overrides: TransportOverrides = {},
  transport: Transport = new MqTransport({ queueManager: new QueueManager("QM1") }),
): Transport {
  return createProxy<Transport>(transport, {
    ...overrides,
    traits: { ...transport.traits, ...overrides.traits },
    connect: (context) => transport.connect(context).then((link) => createProxy(link, getLinkOverrides(link))),
  });
}

/** Returns a proxy that reads each member from `overrides` if the key exists there, and otherwise from `original`. */
export function createProxy<T extends object>(original: T, overrides: Partial<T>): T {
  return new Proxy(original, {
    get(_, key) {
      const value = Reflect.get(key in overrides ? overrides : original, key);
      return typeof value === "function" ? value.bind(original) : value;
    },
  });
}
