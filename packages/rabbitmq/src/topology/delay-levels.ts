import { hashName } from "#internal";
import type { Declaration } from "./declaration.ts";
import { sharedPrefix } from "./names.ts";
import { getLosslessArguments } from "./queue-topology.ts";

/*
 * A delay is encoded in the routing key as a binary number of ticks. Level n consists of an exchange and a queue with
 * a message TTL of 2^n ticks. If bit n is 1, the exchange routes the message to its queue, which dead-letters it to
 * level n - 1. If bit n is 0, the exchange routes it directly to level n - 1. All messages in a queue have the same
 * TTL, so there is no head-of-line blocking.
 */
export const delayTickMs = 125;
export const delayLevelCount = 24;

const dueExchange = `${sharedPrefix}delay.due`;
const undeliverableName = `${sharedPrefix}delay.undeliverable`;

export interface DelayRoute {
  /** The level of the most significant set bit, to which the message is published. */
  readonly level: number;
  readonly routingKey: string;
}

/** Returns the name of both the exchange and the queue of `level`. */
export function getDelayLevelName(level: number): string {
  return `${sharedPrefix}delay.${String(level).padStart(2, "0")}`;
}

/**
 * Rounds `delayMs` up to a tick, and caps the result at the sum of all levels (24 days). Core re-enqueues a message
 * that arrives before its delivery time.
 */
export function getDelayRoute(delayMs: number, queueName: string): DelayRoute {
  const bits = Math.min(Math.ceil(delayMs / delayTickMs), 2 ** delayLevelCount - 1).toString(2);
  return {
    level: bits.length - 1,
    routingKey: [...bits.padStart(delayLevelCount, "0"), hashName(queueName)].join("."),
  };
}

/** Routes the delayed messages for `queueName` to that queue when they are due. */
export function createDueBinding(queueName: string): Declaration {
  return { kind: "queue binding", name: queueName, source: dueExchange, key: `#.${hashName(queueName)}` };
}

/**
 * A level stops dead-lettering once 32 of its messages are unroutable (the broker's dead-letter prefetch), so an
 * alternate exchange receives the messages whose destination queue was deleted.
 */
const dueExchangeDeclarations: readonly Declaration[] = [
  { kind: "fanout exchange", name: undeliverableName, arguments: {} },
  { kind: "queue", name: undeliverableName, arguments: getLosslessArguments("quorum") },
  { kind: "queue binding", name: undeliverableName, source: undeliverableName, key: "" },
  { kind: "topic exchange", name: dueExchange, arguments: { "alternate-exchange": undeliverableName } },
];

/** Returns the delay topology up to and including `maxLevel`, in dependency order. */
export function createDelayDeclarations(maxLevel: number): Declaration[] {
  const levels = Array.from({ length: maxLevel + 1 }, (_, level) => createLevelDeclarations(level));
  return [...dueExchangeDeclarations, ...levels.flat()];
}

function createLevelDeclarations(level: number): Declaration[] {
  const name = getDelayLevelName(level);
  const nextExchange = level === 0 ? dueExchange : getDelayLevelName(level - 1);
  const higherBits = "*.".repeat(delayLevelCount - 1 - level);
  const queueArguments = {
    ...getLosslessArguments("quorum"),
    "x-message-ttl": delayTickMs * 2 ** level,
    "x-dead-letter-exchange": nextExchange,
    "x-dead-letter-strategy": "at-least-once",
  };
  return [
    { kind: "topic exchange", name, arguments: {} },
    { kind: "queue", name, arguments: queueArguments },
    { kind: "exchange binding", name: nextExchange, source: name, key: `${higherBits}0.#` },
    { kind: "queue binding", name, source: name, key: `${higherBits}1.#` },
  ];
}
