import { chown, cp, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { ManagedProcess } from "../support/child-process.ts";
import { installCondaPackage } from "../support/conda-package.ts";
import { findFreePort } from "../support/free-ports.ts";
import { createTempDirectory } from "../support/temp-directory.ts";
import type { Broker, BrokerProvider } from "./broker-provider.ts";

const password = "elephant-secret";
const minMajorVersion = 13;

/** PostgreSQL cannot run as root, so a root process starts it as user `nobody`. */
const serverUser: { uid?: number; gid?: number } = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

export const provider: BrokerProvider = {
  name: "postgres",
  environmentVariable: "WAYBILL_POSTGRES",
  requiredInCi: true,
  launchProcess,
  startContainer,
  async createTransport(connectionString, { lockMs } = {}) {
    const { PostgresTransport } = await import("waybill/postgres");
    return new PostgresTransport({ connectionString, ...(lockMs !== undefined && { lockMs, maxPollMs: 250 }) });
  },
};

/** Keeps the server's default for every setting that affects durability or performance. */
async function launchProcess(): Promise<Broker> {
  const [directory, port] = await Promise.all([createTempDirectory("postgres"), findFreePort()]);
  if (serverUser.uid !== undefined) await chown(directory.path, serverUser.uid, serverUser.uid);
  const binDirectory = await getBinDirectory(directory.path);
  const dataDirectory = join(directory.path, "data");
  const passwordFile = join(directory.path, "password");
  await writeFile(passwordFile, password, { mode: 0o644 });
  const authArgs = ["--username=postgres", `--pwfile=${passwordFile}`, "--auth=scram-sha-256"];
  const initdbArgs = ["-D", dataDirectory, ...authArgs, "--encoding=UTF8", "--locale=C", "--no-sync"];
  const spawnOptions = { ...serverUser, cwd: directory.path };
  await execa(join(binDirectory, "initdb"), initdbArgs, spawnOptions);

  const settings = [
    `port=${port}`,
    "listen_addresses=127.0.0.1",
    "unix_socket_directories=",
    "max_connections=400",
    // A killed server would leak POSIX shared memory segments.
    "dynamic_shared_memory_type=mmap",
  ];
  const args = ["-D", dataDirectory, ...settings.flatMap((setting) => ["-c", setting])];
  const startServer = (): Promise<ManagedProcess> =>
    new ManagedProcess(join(binDirectory, "postgres"), args, spawnOptions).waitUntilReady(
      /ready to accept connections/,
    );

  let server = await startServer();
  const shutDown = (): Promise<void> => server.stop("SIGINT");
  return {
    connectionString: createConnectionString("127.0.0.1", port),
    control: {
      kill: () => server.kill(),
      shutDown,
      async start() {
        // Shortly after SIGKILL, the previous server's processes may still be attached to its shared memory.
        for (let attempt = 1; ; attempt++) {
          try {
            server = await startServer();
            return;
          } catch (error) {
            if (attempt === 100 || !/still in use|already exists/.test(String(error))) throw error;
          }
        }
      },
    },
    async stop() {
      await server.stop("SIGQUIT");
      await directory.remove();
    },
  };
}

async function getBinDirectory(tempDirectory: string): Promise<string> {
  const isUsable = async (binDirectory: string): Promise<boolean> =>
    (await getMajorVersion(binDirectory)) >= minMajorVersion;
  const binDirectory = await installCondaPackage({ name: "postgresql", version: "18", program: "initdb", isUsable });
  if (await isUsable(binDirectory)) return binDirectory;
  // `serverUser` cannot read root's cache directory, so the installation is copied.
  const copyDirectory = join(tempDirectory, "postgresql");
  await cp(dirname(binDirectory), copyDirectory, { recursive: true, verbatimSymlinks: true });
  return join(copyDirectory, "bin");
}

/** Returns 0 if `serverUser` cannot execute `postgres`. */
async function getMajorVersion(binDirectory: string): Promise<number> {
  try {
    const { stdout } = await execa(join(binDirectory, "postgres"), ["--version"], { ...serverUser, cwd: "/" });
    return Number(/\d+/.exec(stdout)?.[0]);
  } catch {
    return 0;
  }
}

async function startContainer(): Promise<Broker> {
  const { GenericContainer, Wait } = await import("testcontainers");
  const container = await new GenericContainer("postgres:18")
    .withEnvironment({ POSTGRES_PASSWORD: password })
    .withCommand(["postgres", "-c", "max_connections=400"])
    .withExposedPorts(5432)
    // The image starts the server twice, the first time only for initialization.
    .withWaitStrategy(Wait.forLogMessage(/ready to accept connections/, 2))
    .start();
  return {
    connectionString: createConnectionString(container.getHost(), container.getMappedPort(5432)),
    stop: async () => void (await container.stop()),
  };
}

function createConnectionString(host: string, port: number): string {
  return `postgres://postgres:${password}@${host}:${port}/postgres`;
}
