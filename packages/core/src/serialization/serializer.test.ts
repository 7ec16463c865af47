import { runInNewContext } from "node:vm";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { limits } from "../common/limits.ts";
import { propertyTestOptions } from "../common/property-test.fixture.ts";
import { createInstanceFactory, Serializer } from "./serializer.ts";

const serializer = new Serializer();
const roundTripValue = (value, activeSerializer = serializer) =>
  activeSerializer.read(Buffer.from(activeSerializer.write({ value }, "Order"))).value;
const createNestedObject = (depth) => (depth === 0 ? 1 : { next: createNestedObject(depth - 1) });

const { value: arbitraryValue } = fc.letrec((tie) => ({
  value: fc.oneof(
    { depthSize: "small" },
    fc.oneof(
      fc.string({ unit: "binary" }),
      fc.boolean(),
      fc.constantFrom(null, -0, "\ud800"),
      fc.double({ noNaN: true, noDefaultInfinity: true }),
    ),
    fc.oneof(
      fc.bigInt(),
      fc.date({ noInvalidDate: true }),
      fc.uint8Array(),
      fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    ),
    fc.array(fc.oneof(tie("value"), fc.constant(undefined)), { maxLength: 4 }),
    fc.array(tie("value"), { maxLength: 3 }).map((items) => new Set(items)),
    fc.array(fc.tuple(tie("value"), tie("value")), { maxLength: 3 }).map((pairs) => new Map(pairs)),
    fc
      .array(
        fc.tuple(fc.oneof(fc.string(), fc.constantFrom("$waybill", "value", "__proto__", "toJSON")), tie("value")),
        { maxLength: 4 },
      )
      .map(Object.fromEntries),
  ),
}));

test("any serializable value survives a round trip", async () => {
  await fc.assert(
    fc.property(arbitraryValue, (value) => void expect(roundTripValue(value)).toStrictEqual(value)),
    { ...propertyTestOptions, numRuns: 1000 },
  );
});

test("serializing a value does not modify it", async () => {
  await fc.assert(
    fc.property(fc.clone(arbitraryValue, 2), ([value, clone]) => {
      serializer.write({ value }, "Order");
      expect(value).toStrictEqual(clone);
    }),
    propertyTestOptions,
  );
});

test("an instance of a constructor function is serialized without its prototype's methods", () => {
  function Order() {
    this.createdAt = new Date(5);
  }
  Order.prototype.describe = () => "an order";
  expect(serializer.read(serializer.write(new Order(), "Order"))).toStrictEqual({ createdAt: new Date(5) });
});

test("-0 is serialized as the JSON number -0", () => {
  expect(serializer.write({ values: [-0, 0, "-0"] }, "Order")).toBe('{"values":[-0,0,"-0"]}');
});

test("plain data is serialized as JSON without type tags", () => {
  const order = { id: "A-1", lines: [{ sku: "x", count: 2 }], note: null, unset: undefined };
  expect(serializer.write(order, "Order")).toBe(JSON.stringify(order));
});

test("reading any body returns an object or throws an error with code unreadable-message", async () => {
  const arbitraryTaggedValue = fc.record({
    $waybill: fc.constantFrom("Date", "Map", "Set", "bigint", "Object", "codec:X", 7),
    value: fc.jsonValue(),
  });
  const arbitraryBody = fc.oneof(
    fc.uint8Array(),
    fc.json(),
    arbitraryTaggedValue.map((field) => JSON.stringify({ field })),
  );
  await fc.assert(
    fc.property(arbitraryBody, (body) => {
      let result: unknown;
      try {
        result = serializer.read(body);
      } catch (error) {
        return void expect(error).toMatchObject({ code: "unreadable-message" });
      }
      expect(result).toBeTypeOf("object");
    }),
    { ...propertyTestOptions, numRuns: 1000 },
  );
});

class Money {
  constructor(readonly cents: bigint) {}
  format() {
    return `${this.cents}c`;
  }
}

test.each([
  [{ lines: [{ price: Number.NaN }] }, "Order.lines[0].price is NaN"],
  [{ callback() {} }, "Order.callback is a function"],
  [{ createdAt: new Date("never") }, "Order.createdAt is an invalid Date"],
  [{ total: new Money(1n) }, "config.codec(Money"],
  [{ byId: new Map([["a", /x/]]) }, "Order.byId[0][1] is an instance of RegExp"],
  [{ list: new (class Lines extends Array {})() }, "an instance of Lines"],
  [{ floats: new Float32Array(1) }, "Float32Array"],
])(
  "a value that would not survive a round trip is rejected with a specific error (case %#)",
  (message, expectedMessage) => {
    expect(() => serializer.write(message, "Order")).toThrow(expectedMessage);
  },
);

test("a circular reference is rejected with its path", () => {
  const order = { customer: {} as { orders?: unknown[] } };
  order.customer.orders = [order];
  expect(() => serializer.write(order, "Order")).toThrow("Order.customer.orders[0] is a circular reference");
});

test("a message with private fields is rejected", () => {
  class PrivateOrder {
    #id = 1;
    get id() {
      return this.#id;
    }
  }
  expect(() => serializer.write(new PrivateOrder(), "PrivateOrder")).toThrow(/#private/);
});

const serializerWithCodec = new Serializer(
  new Map([[Money, { encode: (money) => money.cents, decode: (cents) => new Money(cents) }]]),
);

test("an instance of a class with a codec is deserialized with its methods", () => {
  expect(roundTripValue([new Money(5n)], serializerWithCodec)[0].format()).toBe("5c");
});

test("reading a value whose codec is not registered throws an error that names config.codec", () => {
  expect(() => serializer.read(serializerWithCodec.write({ total: new Money(5n) }, "Order"))).toThrow(/config.codec/);
});

test("a nested instance of a class without methods is deserialized as a plain object", () => {
  class Address {
    city = "Oslo";
  }
  expect(roundTripValue(new Address())).toStrictEqual({ city: "Oslo" });
});

test("the toJSON method of a message class is ignored", () => {
  class Order {
    id = 1;
    toJSON() {
      return "redacted";
    }
  }
  expect(serializer.write(new Order(), "Order")).toBe('{"id":1}');
});

test("values from another realm, as under Jest, survive a round trip", () => {
  expect(roundTripValue(runInNewContext("({ createdAt: new Date(5), tags: new Set([[1]]) })"))).toEqual({
    createdAt: new Date(5),
    tags: new Set([[1]]),
  });
});

test("a __proto__ key is deserialized as an own property", () => {
  const result = serializer.read('{"__proto__":{"admin":true}}');
  expect([result.admin, Object.getPrototypeOf(result), Object.keys(result)]).toEqual([
    undefined,
    Object.prototype,
    ["__proto__"],
  ]);
});

test("a leading byte order mark is skipped", () => {
  expect(serializer.read(Buffer.from('\ufeff{"id":1}'))).toEqual({ id: 1 });
});

test("a body that is not valid UTF-8 is rejected", () => {
  expect(() => serializer.read(Buffer.from('{"name":"Jos\xe9"}', "latin1"))).toThrow(/cannot be read/);
});

test("serialization and deserialization have the same nesting limit", () => {
  expect(roundTripValue(createNestedObject(limits.nestingDepth - 1))).toEqual(
    createNestedObject(limits.nestingDepth - 1),
  );
  expect(() => serializer.write({ value: createNestedObject(limits.nestingDepth) }, "Order")).toThrow(
    /limit of 128 nesting levels/,
  );
  expect(() => serializer.read(JSON.stringify({ value: createNestedObject(limits.nestingDepth) }))).toThrow(
    /nesting depth exceeds 128/,
  );
  expect(() => serializer.read(`{"a":${"[".repeat(1e5)}${"]".repeat(1e5)}}`)).toThrow(/nesting depth exceeds 128/);
});

test("a small object graph whose shared references expand beyond the size limit is rejected", () => {
  let graph: unknown = "x".repeat(100_000);
  for (let level = 0; level < 60; level++) graph = [graph, graph];
  const tooLargeError = expect.objectContaining({ code: "too-large" });
  expect(() => serializer.write({ graph }, "Order")).toThrow(tooLargeError);
  expect(() => serializer.write({ copies: Array(10_000).fill("x".repeat(100_000)) }, "Order")).toThrow(tooLargeError);
});

test("an instance factory creates an own property even if the class has an accessor with the same name", () => {
  class Priced {
    get total() {
      return 0;
    }
    set price(_) {
      throw new Error("A setter ran.");
    }
  }
  class Order extends Priced {}
  const order = createInstanceFactory(Order.prototype)({ total: 3, price: 4 });
  expect(order).toBeInstanceOf(Order);
  expect({ ...order }).toEqual({ total: 3, price: 4 });
});

test("an instance factory does not change the prototype for a field named __proto__", () => {
  class Order {}
  const order = createInstanceFactory(Order.prototype)(JSON.parse('{"__proto__":{"admin":true}}'));
  expect(Object.getPrototypeOf(order)).toBe(Order.prototype);
  expect(Object.keys(order)).toEqual(["__proto__"]);
});
