import { provisioningPlan } from "waybill";
import { SqlServerStore, SqlServerTransport } from "waybill/sqlserver";
import { createSalesConfiguration } from "./scenario.ts";

/** Returns the lines of each statement that provisions the transport and the store. Connects to no server. */
export function getSqlServerPlan(): string[][] {
  const options = { connectionString: "Server=127.0.0.1;Database=shop;User Id=sales;Password=password" };
  const configuration = createSalesConfiguration(new SqlServerTransport(options), () => {});
  return provisioningPlan(configuration.useOutbox(new SqlServerStore(options))).map((statement) =>
    statement.split("\n"),
  );
}
