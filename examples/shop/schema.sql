-- Charges, refunds and shipments have no unique key, so only the inbox prevents duplicate rows after a redelivery.
CREATE TABLE orders (
  id text PRIMARY KEY,
  sku text NOT NULL,
  quantity integer NOT NULL CHECK (quantity > 0),
  cents integer NOT NULL,
  status text NOT NULL DEFAULT 'accepted'
);
CREATE TABLE charges (order_id text NOT NULL, cents integer NOT NULL);
CREATE TABLE refunds (order_id text NOT NULL, cents integer NOT NULL);
CREATE TABLE shipments (order_id text NOT NULL, sku text NOT NULL, quantity integer NOT NULL);
CREATE TABLE stock (
  sku text PRIMARY KEY,
  price_cents integer NOT NULL,
  initial_quantity integer NOT NULL,
  on_hand integer NOT NULL
);

-- Inserts 20 products. SKU-0 and SKU-1 have low stock, so that some orders are refunded.
INSERT INTO stock
SELECT 'SKU-' || sku_number, 100 + 25 * sku_number, quantity, quantity
FROM generate_series(0, 19) AS sku_number,
  LATERAL (SELECT CASE WHEN sku_number < 2 THEN 10 ELSE 10000000 END AS quantity) AS initial_stock;
