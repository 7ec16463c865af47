import { configurationError } from "waybill";
import { quoteString } from "#internal";

export interface Address {
  readonly queue: string;
  /** Undefined for a queue on the local machine. */
  readonly machine: string | undefined;
}

/** Parses `queue` or `queue@machine`. */
export function parseAddress(address: string): Address {
  const separatorIndex = address.lastIndexOf("@");
  return separatorIndex < 0
    ? { queue: address, machine: undefined }
    : { queue: address.slice(0, separatorIndex), machine: address.slice(separatorIndex + 1) };
}

/** Appends `machineName` to a local address, so that the address is valid on other machines. */
export function qualifyAddress(address: string, machineName: string): string {
  return address.includes("@") ? address : `${address}@${machineName}`;
}

export function validateName(kind: "machine" | "queue" | "endpoint", name: unknown): string {
  if (typeof name === "string" && name !== "" && !name.includes("@")) return name;
  throw configurationError(
    `Invalid MSMQ ${kind} name ${quoteString(String(name))}. Use a non-empty string without "@", ` +
      "which separates the queue from the machine in an address.",
  );
}
