const url = process.env.BROKER_URL;
if (!url) throw new Error("Set BROKER_URL to the broker's connection string.");

// To use PostgreSQL, replace the export with:
// export const transport = new (await import("waybill/postgres")).PostgresTransport({ connectionString: url });
export const transport = new (await import("waybill/rabbitmq")).RabbitMqTransport({ url });
