import { randomUUID } from "node:crypto";
import type { ConsumeMessage } from "amqplib";
import { prefetch, socketOptions } from "../rabbitmq/client-settings.ts";
import { type OrderService, type OrderServiceDependencies, poolSize } from "./order-service.ts";

/**
 * A transactional outbox implemented directly on `pg` and amqplib, with prepared statements. One transaction commits
 * the inbox record, the handler's row and the outgoing message. The service then acknowledges the order, publishes the
 * message, and deletes its row after the publisher confirm. A relay republishes rows that are older than 5 s.
 */
export async function startBaselineService(
  { run, pool, invoiceQueue, insertOrder }: OrderServiceDependencies,
  { batchDeletes }: { batchDeletes: boolean },
): Promise<OrderService> {
  const { connect } = await import("amqplib");
  const [inboxTable, outboxTable] = [`${run.name}.inbox`, `${run.name}.outbox`];
  await pool.query(`CREATE TABLE ${inboxTable} (id uuid PRIMARY KEY, received_at timestamptz NOT NULL DEFAULT now());
    CREATE INDEX ON ${inboxTable} (received_at);
    CREATE TABLE ${outboxTable} (id bigserial PRIMARY KEY, message_id uuid NOT NULL, queue text NOT NULL,
      body text NOT NULL, due_at timestamptz NOT NULL DEFAULT now() + '5 s')`);
  const insertInboxQuery = {
    name: "insert_inbox",
    text: `INSERT INTO ${inboxTable} (id) VALUES ($1) ON CONFLICT DO NOTHING`,
  };
  const insertOutboxQuery = {
    name: "insert_outbox",
    text: `INSERT INTO ${outboxTable} (message_id, queue, body) VALUES ($1, $2, $3) RETURNING id`,
  };
  // Not prepared, because a plan that is cached while the table is empty would use a sequential scan.
  const deleteBatchQuery = `DELETE FROM ${outboxTable} WHERE id = ANY ($1)`;
  const deleteRowQuery = { name: "delete_outbox", text: `DELETE FROM ${outboxTable} WHERE id = $1` };
  const claimDueRowsQuery = `UPDATE ${outboxTable} SET due_at = now() + '5 s' WHERE id IN (
    SELECT id FROM ${outboxTable} WHERE due_at < now() LIMIT 500 FOR UPDATE SKIP LOCKED) RETURNING *`;

  const sendConnection = await connect(run.connectionString, socketOptions);
  const receiveConnection = await connect(run.connectionString, socketOptions);
  const publisher = await sendConnection.createConfirmChannel();
  const consumer = await receiveConnection.createChannel();
  const confirmedRowIds: string[] = [];

  const publishRow = (rowId: string, messageId: string, queue: string, body: string): void => {
    publisher.sendToQueue(queue, Buffer.from(body), { persistent: true, mandatory: true, messageId }, (error) => {
      if (error) throw error;
      if (batchDeletes) confirmedRowIds.push(rowId);
      else void pool.query({ ...deleteRowQuery, values: [rowId] });
    });
  };

  const handleMessage = async (message: ConsumeMessage): Promise<void> => {
    const order = JSON.parse(message.content.toString());
    const [messageId, body] = [randomUUID(), JSON.stringify(order)];
    const client = await pool.connect();
    await client.query("BEGIN");
    const isNew = (await client.query({ ...insertInboxQuery, values: [message.properties.messageId] })).rowCount === 1;
    if (isNew) await insertOrder(client, order);
    const insertResult = isNew
      ? await client.query({ ...insertOutboxQuery, values: [messageId, invoiceQueue, body] })
      : undefined;
    await client.query("COMMIT");
    client.release();
    consumer.ack(message);
    if (insertResult) publishRow(insertResult.rows[0].id, messageId, invoiceQueue, body);
  };

  // Messages wait in this queue, because in the pool's queue they would delay every delete by the whole prefetch.
  const pendingMessages: ConsumeMessage[] = [];
  let workerCount = 0;
  const runWorker = async (): Promise<void> => {
    workerCount++;
    for (let message = pendingMessages.shift(); message; message = pendingMessages.shift())
      await handleMessage(message);
    workerCount--;
  };
  const deleteTimer = setInterval(
    () => confirmedRowIds.length > 0 && pool.query(deleteBatchQuery, [confirmedRowIds.splice(0)]),
    25,
  );
  const relayTimer = setInterval(async () => {
    for (const row of (await pool.query(claimDueRowsQuery)).rows)
      publishRow(row.id, row.message_id, row.queue, row.body);
  }, 1000);
  await consumer.prefetch(prefetch);
  await consumer.consume(run.name, (message) => {
    if (message) pendingMessages.push(message);
    if (workerCount < poolSize) void runWorker();
  });

  return {
    outboxTable,
    async stop() {
      clearInterval(deleteTimer);
      clearInterval(relayTimer);
      await consumer.close();
      await Promise.all([sendConnection.close(), receiveConnection.close()]);
    },
  };
}
