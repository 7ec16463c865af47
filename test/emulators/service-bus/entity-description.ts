import { errors } from "./errors.ts";
import { quotas } from "./quotas.ts";

export type EntityKind = "Queue" | "Topic" | "Subscription" | "Rule";

/** An entity's settings, keyed by the XML element names of the administration API. */
export interface EntityDescription {
  readonly kind: EntityKind;
  readonly fields: Readonly<Record<string, string>>;
  /** Present only for a rule. */
  readonly filter?: { readonly expression: string; readonly parameters: Readonly<Record<string, string>> };
}

/** .NET's `TimeSpan.MaxValue`, which the service returns for an unset duration. */
const maxDuration = "P10675199DT2H48M5.4775807S";

/** The service's defaults, including every element that the SDK requires. */
export const defaultFields: Readonly<Record<string, string>> = {
  LockDuration: "PT1M",
  MaxSizeInMegabytes: "1024",
  RequiresDuplicateDetection: "false",
  RequiresSession: "false",
  DefaultMessageTimeToLive: maxDuration,
  DeadLetteringOnMessageExpiration: "false",
  DeadLetteringOnFilterEvaluationExceptions: "true",
  DuplicateDetectionHistoryTimeWindow: "PT10M",
  MaxDeliveryCount: "10",
  EnableBatchedOperations: "true",
  SupportOrdering: "true",
  Status: "Active",
  AutoDeleteOnIdle: maxDuration,
  EnablePartitioning: "false",
  EnableExpress: "false",
  EntityAvailabilityStatus: "Available",
};

export function parseDurationMs(duration = ""): number {
  try {
    return Temporal.Duration.from(duration).total("milliseconds");
  } catch {
    throw errors.createArgumentError(`'${duration}' is not a valid duration.`);
  }
}

export function validateDescription(
  name: string,
  { kind, fields, filter }: EntityDescription,
  emulator: boolean,
): void {
  const isChild = kind === "Subscription" || kind === "Rule";
  const namePattern = isChild ? /^[a-z0-9]([\w.-]*[a-z0-9])?$/i : /^[a-z0-9]([\w./-]*[a-z0-9])?$/i;
  const maxNameLength = isChild ? quotas.childNameLength : quotas.entityNameLength;
  if (name !== "$Default" && (!namePattern.test(name) || name.length > maxNameLength)) {
    throw errors.createArgumentError(`'${name}' is not a valid name.`);
  }
  if (kind === "Rule") {
    validateRange("SqlExpression", filter?.expression.length ?? 0, 1, quotas.sqlFilterLength);
    return;
  }
  const maxDeliveryCount = emulator ? quotas.emulatorDeliveryCount : quotas.deliveryCount;
  validateRange("LockDuration", parseDurationMs(fields.LockDuration), 1, quotas.maxLockMs);
  validateRange("AutoDeleteOnIdle", parseDurationMs(fields.AutoDeleteOnIdle), quotas.minIdleTimeoutMs, Infinity);
  validateRange("MaxDeliveryCount", Number(fields.MaxDeliveryCount), 1, maxDeliveryCount);
  validateRange("MaxSizeInMegabytes", Number(fields.MaxSizeInMegabytes), 1, quotas.entityMegabytes);
}

function validateRange(field: string, value: number, min: number, max: number): void {
  if (!(value >= min && value <= max)) throw errors.createArgumentError(`${field} must be between ${min} and ${max}.`);
}
