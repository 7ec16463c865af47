import { expect, test } from "vitest";
import { MessageIdGenerator } from "./message-id-generator.ts";

const uuidV4Pattern = /^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$/;

test("message ids from two generators are unique version 4 UUIDs", () => {
  const generators = [new MessageIdGenerator(), new MessageIdGenerator()];
  const ids = Array.from({ length: 5000 }, (_, index) => generators[index % 2].next());
  expect(new Set(ids).size).toBe(5000);
  expect(ids.filter((id) => !uuidV4Pattern.test(id))).toEqual([]);
});
