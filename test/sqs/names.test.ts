import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ResourceNames } from "../../packages/sqs/src/topology/names.ts";
import { findSnsViolation, findSqsViolation } from "../brokers/sqs-limits.ts";
import { arbitraryString, propertyTestOptions } from "../cloud/arbitraries.ts";

test("distinct names map to distinct valid SQS and SNS names", async () => {
  const prefixes = fc.constantFrom("", "p".repeat(40));
  const property = fc.property(prefixes, arbitraryString, arbitraryString, (prefix, firstName, secondName) => {
    const names = new ResourceNames(prefix);
    const toQueueName = (name: string) => names.getQueueName({ name, role: "input" });
    expect(findSqsViolation("CreateQueue", { QueueName: toQueueName(firstName) })).toBeUndefined();
    expect(
      findSqsViolation("CreateQueue", { QueueName: names.getQueueName({ name: firstName, role: "instance" }) }),
    ).toBeUndefined();
    expect(findSnsViolation({ Action: "CreateTopic", Name: names.getTypeTopic(firstName) })).toBeUndefined();
    expect(toQueueName(firstName) === toQueueName(secondName)).toBe(firstName === secondName);
    expect(names.getTypeTopic(firstName) === names.getTypeTopic(secondName)).toBe(firstName === secondName);
  });
  await fc.assert(property, propertyTestOptions);
});
