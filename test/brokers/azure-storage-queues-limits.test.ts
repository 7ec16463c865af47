import { expect, test } from "vitest";
import { findQueueViolation, findTableViolation } from "./azure-storage-queues-limits.ts";

test.each([
  ["PUT", "/account/Sales", 0],
  ["GET", "/account/sales/messages?numofmessages=33", 0],
  ["GET", "/account/sales/messages?visibilitytimeout=0", 0],
  ["POST", "/account/sales/messages?visibilitytimeout=604801&messagettl=-1", 0],
  ["POST", "/account/sales/messages?visibilitytimeout=604800", 0],
  ["POST", "/account/sales/messages?messagettl=2147483648", 0],
  ["POST", "/account/sales/messages", 66_000],
  ["DELETE", "/account/sales/messages/id", 0],
])("findQueueViolation reports %s %s with a body of %i bytes", (...request) =>
  expect(findQueueViolation(...request)).toBeDefined(),
);

test("findTableViolation reports a key that contains a slash", () => {
  expect(findTableViolation("PUT", "/account/Table(PartitionKey='a',RowKey='b')", 0)).toBeUndefined();
  expect(findTableViolation("PUT", "/account/Table(PartitionKey='a%2Fb',RowKey='b')", 0)).toBeDefined();
});
