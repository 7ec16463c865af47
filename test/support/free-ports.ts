import { randomInt } from "node:crypto";
import { createServer } from "node:net";

// Below the ephemeral port range, so that no outgoing connection binds the port of a server during its restart.
const minPort = 12_000;
const maxPort = 32_000;

/** Returns `portCount` distinct ports that are unused on 127.0.0.1. */
export async function findFreePorts(portCount: number): Promise<number[]> {
  const ports = new Set<number>();
  while (ports.size < portCount) {
    const port = randomInt(minPort, maxPort);
    if (await isPortFree(port)) ports.add(port);
  }
  return [...ports];
}

export async function findFreePort(): Promise<number> {
  return (await findFreePorts(1))[0] as number;
}

function isPortFree(port: number): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const server = createServer();
    server.once("error", (error: NodeJS.ErrnoException) =>
      error.code === "EADDRINUSE" ? resolve(false) : reject(error),
    );
    server.listen(port, "127.0.0.1", () => server.close(() => resolve(true)));
  });
}
