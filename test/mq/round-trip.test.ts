import * as fc from "fast-check";
import { expect, test } from "vitest";
import { QueueManager } from "waybill/mq";
import { getDisplayRows } from "./fixtures.ts";
import { quoteValue, scriptArbitrary } from "./random-scripts.ts";

function loadScript(script: string) {
  const queueManager = new QueueManager("QM1");
  queueManager.runScript(script);
  return queueManager;
}

function getConfiguration(queueManager: QueueManager) {
  const entries = queueManager
    .definitions()
    .map(({ type, name, attributes }) => [`${type} ${attributes.CHLTYPE} ${name}`, attributes]);
  return Object.fromEntries(entries);
}

test("loading a dump recreates the same configuration", async () => {
  await fc.assert(
    fc.property(scriptArbitrary, (script) => {
      const original = loadScript(script);
      const copy = new QueueManager("QM1");
      copy.mqsc(original.dump(), { inserts: { OTHER: "substituted" } });
      expect(getConfiguration(copy)).toEqual(getConfiguration(original));
    }),
    { seed: 3, numRuns: 150 },
  );
});

test("defining objects from DISPLAY output recreates the same configuration", async () => {
  const readOnlyFields = ["QUEUE", "TOPIC", "CHANNEL", "TYPE", "CURDEPTH", "IPPROCS"];
  const getAllDisplayRows = (queueManager: QueueManager) =>
    ["QUEUE", "TOPIC", "CHANNEL"].flatMap((type) => getDisplayRows(queueManager, `DISPLAY ${type}(*) ALL`));
  await fc.assert(
    fc.property(scriptArbitrary, (script) => {
      const rows = getAllDisplayRows(
        loadScript(script.replaceAll("SYSTEM.", "OWN.").replaceAll("DESTCLAS(MANAGED)", "DEST(B)")),
      );
      const copy = new QueueManager("QM1");
      for (const row of rows) {
        const subject = Object.entries(row)[0] ?? ["", ""];
        const attributes = Object.entries(row)
          .filter(([key, value]) => !readOnlyFields.includes(key) && value !== "PREDEFINED")
          .map(([key, value]) =>
            /^(SHARE|TRIGGER|HARDENBO)$/.test(key)
              ? `${value === "NO" ? "NO" : ""}${key}`
              : `${key}(${quoteValue(value)})`,
          );
        copy.mqsc(`DEFINE ${row.TYPE ?? subject[0]}(${quoteValue(subject[1])}) ${attributes.join(" ")} REPLACE`);
      }
      expect(getAllDisplayRows(copy)).toEqual(rows);
    }),
    { seed: 3, numRuns: 40 },
  );
});
