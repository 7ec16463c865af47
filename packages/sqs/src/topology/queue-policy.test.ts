import { expect, test } from "vitest";
import { createDeliveryPolicy, isTopicAllowed } from "./queue-policy.ts";

const topicArn = "arn:aws:sns:eu-west-1:1:waybill-events-derived";
const createPolicy = (statement: object) =>
  JSON.stringify({ Statement: { Effect: "Allow", Action: "SQS:*", ...statement } });
const createSourcePolicy = (source: unknown) => createPolicy({ Condition: { ArnEquals: { "AWS:SourceArn": source } } });

test.each([
  [createDeliveryPolicy("queue", "arn:aws:sns:eu-west-1:1:waybill-events-"), true],
  [createDeliveryPolicy("queue", "arn:aws:sns:eu-west-1:2:waybill-events-"), false],
  [createSourcePolicy(["arn:other", topicArn]), true],
  [createSourcePolicy("arn:aws:sns:eu-west-?:*"), true],
  [createSourcePolicy("arn:aws:sns:eu.west.1:*"), false],
  [createPolicy({}), true],
  [createPolicy({ Effect: "Deny" }), false],
  [createPolicy({ Action: ["sqs:ReceiveMessage"] }), false],
  [undefined, false],
])("isTopicAllowed(%s) returns %s", (policy, expected) => expect(isTopicAllowed(policy, topicArn)).toBe(expected));
