import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Envelope, encodeEnvelope, FolderBodyStore, type Transport } from "waybill";
import type { RunningBroker } from "../brokers/launcher.ts";
import { createTempDirectory } from "../support/temp-directory.ts";
import type { BrokerDriver, Snapshot } from "./broker-driver.ts";
import { interceptTransport } from "./intercept-transport.ts";
import { storeMessages } from "./scenario.ts";

/** Bytes are Latin-1 strings, which represent every byte and keep JSON readable. */
export interface EnvelopeFixture {
  readonly fields: Omit<Envelope, "body">;
  readonly body: string;
  /** The result of `encodeEnvelope`. */
  readonly encoded: string;
}

export interface BrokerFixture extends Snapshot {
  /** The last envelope that was passed to the transport for each message id. */
  readonly envelopes: Record<string, EnvelopeFixture>;
  /** The contents of the claim check's directory, by filename. */
  readonly claimCheckFiles: Record<string, string>;
}

/** Runs `storeMessages` on an empty broker and returns the stored data. The broker is empty afterward. */
export async function captureBrokerFixture(broker: RunningBroker, driver: BrokerDriver): Promise<BrokerFixture> {
  const envelopes: Record<string, EnvelopeFixture> = {};
  const intercept = (transport: Transport) =>
    interceptTransport(transport, {
      onSend(envelope) {
        const { body, ...fields } = envelope;
        const encoded = encodeEnvelope(envelope).toString("latin1");
        envelopes[envelope.id] = { fields, body: Buffer.from(body).toString("latin1"), encoded };
      },
    });
  const directory = await createTempDirectory("claim-check");
  try {
    const bodyStore = new FolderBodyStore(directory.path);
    await storeMessages(intercept(await broker.createTransport()), { delayMs: driver.delayMs, bodyStore });
    await driver.storeAdditionalMessages?.(broker, intercept);
    const claimCheckFiles: Record<string, string> = {};
    for (const filename of await readdir(directory.path)) {
      claimCheckFiles[filename] = await readFile(join(directory.path, filename), "utf8");
    }
    return JSON.parse(JSON.stringify({ ...(await driver.extractSnapshot(broker)), claimCheckFiles, envelopes }));
  } finally {
    await directory.remove();
  }
}
