import { configurationError } from "waybill";
import { quoteString } from "#internal";
import type { MsmqMachine } from "../emulator/msmq-machine.ts";

export interface MsmqTransportOptions {
  /** The machine that the endpoint runs on. */
  readonly machine: MsmqMachine;
  /** For example `useTransactionalQueues=false`. By default, queues are transactional. */
  readonly connectionString?: string;
}

export interface MsmqSettings {
  readonly useTransactionalQueues: boolean;
}

const maxConnectionStringLength = 1024;
const exampleHint = 'Example: "useTransactionalQueues=false".';

/** The last three keys have no effect. They are accepted so that a .NET service's connection string can be reused. */
const validKeys = ["useTransactionalQueues", "deadLetter", "journal", "cacheSendConnection"];

/** Parses `key=value` pairs separated by `;`. Ignores case, whitespace around keys and values, and empty pairs. */
export function parseConnectionString(connectionString: unknown = ""): MsmqSettings {
  if (typeof connectionString !== "string" || connectionString.length > maxConnectionStringLength) {
    throw configurationError(
      `The option connectionString must be a string of at most ${maxConnectionStringLength} characters. ${exampleHint}`,
    );
  }
  const values = new Map<string, boolean>();
  for (const pair of connectionString.split(";")) {
    if (pair.trim() === "") continue;
    const [key, value] = parsePair(pair);
    if (values.get(key) === !value) {
      throw configurationError(
        `The MSMQ connection string sets ${key} to both true and false. Remove one of the pairs.`,
      );
    }
    values.set(key, value);
  }
  return { useTransactionalQueues: values.get("useTransactionalQueues") ?? true };
}

function parsePair(pair: string): [key: string, value: boolean] {
  const [rawKey = "", ...valueParts] = pair.split("=").map((part) => part.trim());
  const key = validKeys.find((validKey) => validKey.toLowerCase() === rawKey.toLowerCase());
  if (!key) {
    // Only a key is safe to show. Any other text may be the password in another broker's connection string.
    const description =
      valueParts.length > 0 && /^[\w ]+$/.test(rawKey)
        ? `the unknown key ${quoteString(rawKey)}`
        : "a part that is not a key=value pair";
    throw configurationError(
      `The MSMQ connection string has ${description}. Valid keys: ${validKeys.join(", ")}. ${exampleHint}`,
    );
  }
  const value = valueParts.join("=");
  if (!/^(true|false)$/i.test(value)) {
    // After a missing ";" the value includes the next pair, which may be a password.
    const description =
      valueParts.length > 1 ? 'a value that contains "=", so a ";" may be missing' : quoteString(value);
    throw configurationError(`The MSMQ connection string sets ${key} to ${description}. Use true or false.`);
  }
  return [key, value.toLowerCase() === "true"];
}
