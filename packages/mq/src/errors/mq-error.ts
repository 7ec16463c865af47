import { type ErrorCode, WaybillError } from "waybill";
import { type Reason, reasonCodes } from "./reason-codes.ts";

const errorCodes: Partial<Record<Reason, ErrorCode>> = {
  MQRC_CONNECTION_BROKEN: "unavailable",
  MQRC_Q_MGR_NOT_AVAILABLE: "unavailable",
  MQRC_GET_INHIBITED: "unavailable",
  MQRC_Q_FULL: "throttled",
  MQRC_PUT_INHIBITED: "throttled",
  MQRC_CLUSTER_PUT_INHIBITED: "throttled",
  MQRC_MSG_TOO_BIG_FOR_Q: "too-large",
  MQRC_MSG_TOO_BIG_FOR_Q_MGR: "too-large",
  MQRC_MSG_TOO_BIG_FOR_CHANNEL: "too-large",
  MQRC_Q_DELETED: "no-such-destination",
  MQRC_UNKNOWN_ALIAS_BASE_Q: "no-such-destination",
  MQRC_UNKNOWN_OBJECT_NAME: "no-such-destination",
  MQRC_UNKNOWN_REMOTE_Q_MGR: "no-such-destination",
};

/** An operation that a queue manager rejected, with the reason code that IBM MQ returns. */
export class MqError extends WaybillError {
  override readonly name: string = "MqError";
  readonly reason: Reason;
  readonly reasonCode: number;
  /** The error message without the reason code suffix. */
  readonly detail: string;

  constructor(reason: Reason, detail: string, cause?: MqError) {
    // A missing subscriber queue must not be reported to the publisher as an unknown destination.
    const inheritedCode = cause?.code === "no-such-destination" ? undefined : cause?.code;
    super(errorCodes[reason] ?? inheritedCode ?? "refused", `${detail} (${reasonCodes[reason]} ${reason})`, { cause });
    this.reason = reason;
    this.reasonCode = reasonCodes[reason];
    this.detail = detail;
  }
}

/** Returns `error` if it is an `MqError`. Any other error indicates a bug in the emulator, and is rethrown. */
export function getMqErrorOrRethrow(error: unknown): MqError {
  if (error instanceof MqError) return error;
  throw error;
}
