import type pg from "pg";

const createCountJoin = (table: string): string =>
  `LEFT JOIN (SELECT order_id AS id, count(*) AS row_count FROM ${table} GROUP BY 1) ${table} USING (id)`;

/** Each query selects the rows that violate one invariant. The CTE `accepted` contains the accepted orders' IDs. */
const violationQueries: Readonly<Record<string, string>> = {
  "accepted, but not recorded": "SELECT id FROM accepted EXCEPT SELECT id FROM orders",
  "never charged": "SELECT id FROM orders EXCEPT SELECT order_id FROM charges",
  "charged more than once": "SELECT order_id FROM charges GROUP BY 1 HAVING count(*) > 1",
  "charged or refunded an amount that matches no order": `
    SELECT order_id FROM ((TABLE charges UNION TABLE refunds) EXCEPT SELECT id, cents FROM orders) AS sums`,
  "neither shipped nor refunded": `
    SELECT id FROM orders EXCEPT SELECT order_id FROM shipments EXCEPT SELECT order_id FROM refunds`,
  "shipped or refunded more than once": `
    SELECT id FROM orders ${createCountJoin("shipments")} ${createCountJoin("refunds")}
    WHERE coalesce(shipments.row_count, 0) + coalesce(refunds.row_count, 0) > 1`,
  "with a status that differs from the outcome": `
    SELECT id FROM (
      SELECT order_id AS id, 'shipped' FROM shipments UNION SELECT order_id, 'refunded' FROM refunds
      EXCEPT SELECT id, status FROM orders
    ) AS outcomes`,
  "products whose stock is negative or inconsistent with their shipments": `
    SELECT sku FROM stock LEFT JOIN (SELECT sku, sum(quantity) AS shipped FROM shipments GROUP BY 1) AS sums USING (sku)
    WHERE on_hand < 0 OR on_hand + coalesce(shipped, 0) <> initial_quantity`,
  "incomplete sagas": "SELECT data::jsonb ->> 'key' FROM waybill.waybill_sagas",
  "messages remaining in the outbox": "SELECT 'row' FROM waybill.waybill_outbox",
};

/** Returns one line for each violated invariant. */
export async function findInvariantViolations(pool: pg.Pool, acceptedIds: readonly string[]): Promise<string[]> {
  const violations: string[] = [];
  for (const [description, query] of Object.entries(violationQueries)) {
    const text = `WITH accepted (id) AS (SELECT unnest($1::text[])) ${query}`;
    const { rows } = await pool.query({ text, values: [acceptedIds], rowMode: "array" });
    if (rows.length > 0) violations.push(`${rows.length} ${description}, such as ${rows.slice(0, 3).join(", ")}`);
  }
  return violations;
}

export type RowCounts = Readonly<Record<"orders" | "charges" | "shipments" | "refunds" | "inbox" | "outbox", number>>;

export async function getRowCounts(pool: pg.Pool): Promise<RowCounts> {
  const tables = ["orders", "charges", "shipments", "refunds", "waybill.waybill_inbox", "waybill.waybill_outbox"];
  const countColumns = tables.map((table) => `(SELECT count(*) FROM ${table})::integer AS ${table.split("_").at(-1)}`);
  return (await pool.query(`SELECT ${countColumns.join(", ")}`)).rows[0];
}
