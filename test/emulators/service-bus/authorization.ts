import { createHmac } from "node:crypto";
import { errors } from "./errors.ts";

export type Right = "Manage" | "Send" | "Listen";

/** The dummy key of Microsoft's emulator, shared by all policies. */
const key = "SAS_KEY_VALUE";

const policies = {
  RootManageSharedAccessKey: ["Manage", "Send", "Listen"],
  SendListen: ["Send", "Listen"],
  SendOnly: ["Send"],
} satisfies Record<string, Right[]>;

export type Policy = keyof typeof policies;

export function createConnectionString(port: number, policy: Policy = "RootManageSharedAccessKey"): string {
  return `Endpoint=sb://127.0.0.1:${port};SharedAccessKeyName=${policy};SharedAccessKey=${key};UseDevelopmentEmulator=true`;
}

/** Verifies a shared access signature, and returns the rights of its policy. */
export function getTokenRights(token = ""): readonly Right[] {
  const getField = (name: string) => new RegExp(`[ &]${name}=([^&]*)`).exec(token)?.[1] ?? "";
  const signature = createHmac("sha256", key)
    .update(`${getField("sr")}\n${getField("se")}`)
    .digest("base64");
  if (!Object.hasOwn(policies, getField("skn")) || getField("sig") !== encodeURIComponent(signature)) {
    throw errors.createUnauthorizedError("InvalidSignature: The token has an invalid signature.");
  }
  return policies[getField("skn") as Policy];
}

export function requireRight(rights: readonly Right[], right: Right): void {
  if (rights.includes(right)) return;
  throw errors.createUnauthorizedError(
    `Unauthorized access. '${right}' claim(s) are required to perform this operation.`,
  );
}
