import { expect, test } from "vitest";
import { createViolationCollector } from "./limit-violations.ts";
import { findPolicyViolation, findSnsViolation, findSqsViolation, type SqsRequest } from "./sqs-limits.ts";

const attribute = { DataType: "String", StringValue: "x" };
const elevenAttributes = Object.fromEntries([..."abcdefghijk"].map((name) => [name, attribute]));

test.each<SqsRequest>([
  { MessageBody: "" },
  { MessageBody: "\0" },
  { MessageBody: "é".repeat(600_000) },
  { MessageBody: "x", DelaySeconds: 901 },
  { MessageBody: "x", MessageAttributes: elevenAttributes },
  { MessageBody: "x", MessageAttributes: { "AWS.x": attribute } },
  { MessageBody: "x", MessageAttributes: { x: { ...attribute, StringValue: "" } } },
  { MessageBody: "x", QueueName: "a.b" },
])("findSqsViolation reports invalid request %#", (request) =>
  expect(findSqsViolation("SendMessage", request)).toBeDefined(),
);

test("an oversized SNS batch and a subscription without a queue policy are reported as violations", () => {
  const createEntry = (position: number) => ({
    [`PublishBatchRequestEntries.member.${position}.Id`]: `${position}`,
    [`PublishBatchRequestEntries.member.${position}.Message`]: "x".repeat(140_000),
  });
  expect(findSnsViolation({ Action: "PublishBatch", ...createEntry(1) })).toBeUndefined();
  expect(findSnsViolation({ Action: "PublishBatch", ...createEntry(1), ...createEntry(2) })).toBeDefined();
  expect(findPolicyViolation(undefined, "queue", "topic")).toBeDefined();
});

test("the violation collector throws for a violation in the emulator's output", () => {
  const { onLine, assertNoViolations } = createViolationCollector();
  onLine("LIMIT VIOLATION: DelaySeconds 901");
  expect(assertNoViolations).toThrow("DelaySeconds 901");
});
