import assert from "node:assert/strict";
import * as fc from "fast-check";
import { isWaybillError } from "waybill";
import { parseConnectionString } from "../../packages/msmq/src/transport/options.ts";
import { readOptions } from "../../packages/rabbitmq/src/options.ts";
import { catchWaybillError } from "./assert-waybill-error.ts";
import { createInputArbitrary, type FuzzTarget } from "./inputs.ts";

const secret = "s3cret";
const connectionSettings = [
  "useTransactionalQueues=false",
  "useTransactionalQueues = TRUE",
  "journal=true",
  `Password=${secret}`,
];

export const msmqTarget: FuzzTarget = {
  inputs: createInputArbitrary(
    fc.array(fc.constantFrom(...connectionSettings), { maxLength: 3 }).map((settings) => settings.join(";")),
    [...connectionSettings, "useTransactionalQueues", "=", ";", ",", "true", "false", " ", '"'],
  ),
  verify(connectionString) {
    const result = catchWaybillError(() => parseConnectionString(connectionString));
    if (isWaybillError(result)) assert.doesNotMatch(result.message, new RegExp(`Password=${secret}`));
    else assert.equal(result.useTransactionalQueues, !/useTransactionalQueues\s*=\s*false/i.test(connectionString));
  },
};

const urls = fc
  .tuple(
    fc.constantFrom("amqp", "amqps", "AMQP"),
    fc.constantFrom("127.0.0.1", "[::1]:5672", "localhost:5671"),
    fc.constantFrom("", "/", "/%2f", "/shop?heartbeat=5", "?frameMax=8192&channelMax=9"),
  )
  .map(([scheme, host, pathAndQuery]) => `${scheme}://user:${secret}@${host}${pathAndQuery}`);

/** Only parses the URL, and opens no connection. */
export const rabbitmqTarget: FuzzTarget = {
  inputs: createInputArbitrary(urls, [..."/?#@:%&=,[] \\\t\n", "amqp://", "heartbeat=", "-1", "99999", "%zz"]),
  verify(url) {
    const result = catchWaybillError(() => readOptions({ url }));
    if (isWaybillError(result))
      return assert.ok(!result.message.includes(secret), "The error message contains the password.");
    const { protocol, hostname, searchParams } = new URL(result.urls[0] as string);
    assert.match(`${protocol}${hostname} ${searchParams.get("heartbeat")}`, /^amqps?:\S+ \d+$/);
  },
};
