import type { DurabilityReport } from "waybill";
import type { DeliveryPath } from "./endpoints.ts";

export interface ExpectedResult {
  readonly durability: "durable" | "express";
  /** The failure that loses a message queued on the `DeliveryPath`, or undefined if the message survives. */
  readonly lossCause: "consumer stop" | "broker crash" | undefined;
}

/** A sender's report states how a message is stored, and billing's report states what each subscription retains. */
export function getExpectedResult(
  path: DeliveryPath,
  senderReports: readonly DurabilityReport[],
  billingReport: DurabilityReport,
): ExpectedResult {
  const messageReport = senderReports.flatMap(({ messages }) => messages).find(({ type }) => type === path.type.name);
  if (messageReport === undefined || messageReport.role === "receives")
    throw new Error(`No endpoint reports sending ${path.type.name}.`);
  const { durability } = messageReport;
  if (path.mechanism === "send")
    return { durability, lossCause: messageReport.survivesCrash ? undefined : "broker crash" };

  const isDurable = path.mechanism === "durable subscription";
  const subscription = billingReport.subscriptions.find(
    ({ type, durable }) => type === messageReport.type && durable === isDurable,
  );
  if (subscription === undefined)
    throw new Error(`Endpoint billing reports no ${path.mechanism} to ${messageReport.type}.`);
  const { consumerRestart, brokerCrash } = subscription.events[durability];
  if (!consumerRestart) return { durability, lossCause: "consumer stop" };
  return { durability, lossCause: brokerCrash ? undefined : "broker crash" };
}
