import { once } from "node:events";
import { getErrorMessage } from "#internal";
import { brokerNames, startBroker } from "./launcher.ts";

const [brokerName, ...extraArgs] = process.argv.slice(2);
if (brokerName === undefined || brokerName.startsWith("-") || extraArgs.length > 0) {
  console.error(`Usage: pnpm broker <${brokerNames.join(" | ")}>`);
  process.exit(brokerName === "--help" ? 0 : 2);
}

try {
  const broker = await startBroker(brokerName);
  console.log(`${broker.provider.environmentVariable}='${broker.connectionString}'`);
  if (broker.source === "environment") {
    console.error(
      `Using the broker from the environment. Unset ${broker.provider.environmentVariable} to start a new broker.`,
    );
  } else {
    console.error(`${brokerName} is running. Press Ctrl+C to stop it and delete its data.`);
    const keepAliveTimer = setInterval(() => {}, 60_000);
    await Promise.race(["SIGINT", "SIGTERM", "SIGHUP"].map((signal) => once(process, signal)));
    clearInterval(keepAliveTimer);
    await broker.stop();
  }
} catch (error) {
  console.error(getErrorMessage(error));
  process.exitCode = 1;
}
