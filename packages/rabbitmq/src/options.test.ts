import { expect, test } from "vitest";
import type { RabbitMqOptions } from "./options.ts";
import { RabbitMqTransport } from "./transport.ts";

const url = "amqp://user:s3cret@127.0.0.1";

test.each<[unknown, RegExp]>([
  [undefined, /expects an options object/],
  [{}, /url of RabbitMqTransport is required/],
  [{ url: [] }, /url of RabbitMqTransport is required/],
  [{ url: "user:s3cret@127.0.0.1" }, /url of RabbitMqTransport is not a valid AMQP URL/],
  [{ url: "http://user:s3cret@127.0.0.1" }, /url of RabbitMqTransport is not a valid AMQP URL/],
  [{ url: "amqp://user:1234/s3cret@127.0.0.1" }, /percent-encode/],
  [{ url: "amqp://user:s3cret@one,two" }, /as an array/],
  [{ url: [url, 5672] }, /url\[1\]/],
  [{ url: `${url}?heartbeat=ten` }, /invalid query parameter heartbeat/],
  [{ url: `${url}?frameMax=4096` }, /query parameter frameMax.* from 8192 /],
  [{ url, tls: { ca: "pem" } }, /Use amqps/],
  [{ url, packing: "yes" }, /packing of RabbitMqTransport must be true or false/],
  [{ url, queueType: "stream" }, /"quorum" or "classic"/],
  [{ url, heartbeatSeconds: 0 }, /heartbeatSeconds/],
  [{ url, maxMessageBytes: 2 ** 31 }, /maxMessageBytes/],
  [{ url, connect() {} }, /connect of RabbitMqTransport cannot be combined with url/],
  [{ connectionString: url }, /no option "connectionString"/],
])("invalid options throw an error that states the problem and omits the password: %j", (options, expectedMessage) => {
  const createTransport = () => new RabbitMqTransport(options as RabbitMqOptions);
  expect(createTransport).toThrow(expect.objectContaining({ code: "invalid-configuration" }));
  expect(createTransport).toThrow(expectedMessage);
  expect(createTransport).not.toThrow("s3cret");
});
