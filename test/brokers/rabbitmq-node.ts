import { randomUUID } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { ManagedProcess } from "../support/child-process.ts";
import { findOnPath, installCondaPackage } from "../support/conda-package.ts";
import { findFreePorts } from "../support/free-ports.ts";
import { createTempDirectory } from "../support/temp-directory.ts";
import type { BrokerControl } from "./broker-provider.ts";

export interface RabbitMqNode extends BrokerControl {
  /** The Erlang node name. */
  readonly name: string;
  readonly url: string;
  /** Runs `rabbitmqctl` against this node, and returns its standard output. */
  runCtl(...args: string[]): Promise<string>;
}

export interface RabbitMqCluster {
  readonly nodes: readonly RabbitMqNode[];
  stop(): Promise<void>;
}

export interface ClusterOptions {
  readonly size?: number;
  /** Additional lines for each node's rabbitmq.conf. All other settings keep RabbitMQ's defaults. */
  readonly settings?: readonly string[];
  /** Erlang VM arguments, for settings that have no key in rabbitmq.conf. */
  readonly erlangArguments?: string;
}

interface NodeConfig {
  readonly name: string;
  readonly binDirectory: string;
  readonly directory: string;
  readonly amqpPort: number;
  readonly distributionPort: number;
  /** The environment variables that all nodes of the cluster share. */
  readonly env: NodeJS.ProcessEnv;
}

const loopbackDistributionArgs = "-kernel inet_dist_use_interface {127,0,0,1}";

/** Starts RabbitMQ 4 on loopback, with a dedicated port mapper (epmd), ports and data directory. */
export async function startRabbitMq(options: ClusterOptions = {}): Promise<RabbitMqCluster> {
  const { size = 1, settings = [], erlangArguments = "" } = options;
  const binDirectory = await installCondaPackage({
    name: "rabbitmq-server",
    version: "4.2",
    program: "rabbitmq-server",
    isUsable,
  });
  const homeDirectory = await createTempDirectory("rabbitmq");
  const [epmdPort = 0, ...ports] = await findFreePorts(1 + 2 * size);
  const env = {
    PATH: `${binDirectory}${delimiter}${process.env.PATH}`,
    HOME: homeDirectory.path,
    ERL_EPMD_PORT: String(epmdPort),
    ERL_EPMD_ADDRESS: "127.0.0.1",
    RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS: erlangArguments,
  };
  await writeFile(join(homeDirectory.path, ".erlang.cookie"), randomUUID(), { mode: 0o400 });
  const epmd = await new ManagedProcess("epmd", [], { env }).waitUntilReady({ port: epmdPort });

  const nodeNames = Array.from({ length: size }, (_, index) => `rabbit${index + 1}@localhost`);
  const peerSettings =
    size === 1 ? [] : nodeNames.map((name, index) => `cluster_formation.classic_config.nodes.${index} = ${name}`);
  const nodes: RabbitMqNode[] = [];
  const stop = async () => {
    await Promise.all(nodes.map((node) => node.kill()));
    await epmd.kill();
    await homeDirectory.remove();
  };
  try {
    for (const [index, name] of nodeNames.entries()) {
      const [amqpPort = 0, distributionPort = 0] = ports.slice(2 * index);
      const nodeConfig = {
        name,
        binDirectory,
        directory: join(homeDirectory.path, String(index)),
        amqpPort,
        distributionPort,
        env,
      };
      nodes.push(await prepareNode(nodeConfig, [...peerSettings, ...settings]));
    }
    await Promise.all(nodes.map((node) => node.start()));
    return { nodes, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function isUsable(binDirectory: string): boolean {
  const pluginDirectory = join(binDirectory, "..", "plugins");
  const isVersion4 =
    existsSync(pluginDirectory) && readdirSync(pluginDirectory).some((name) => name.startsWith("rabbit-4."));
  return isVersion4 && findOnPath("epmd") !== undefined;
}

async function prepareNode(nodeConfig: NodeConfig, settings: readonly string[]): Promise<RabbitMqNode> {
  const { name, binDirectory, directory, amqpPort } = nodeConfig;
  const getPath = (fileName: string) => join(directory, fileName);
  const env = {
    ...nodeConfig.env,
    RABBITMQ_NODENAME: name,
    RABBITMQ_DIST_PORT: String(nodeConfig.distributionPort),
    RABBITMQ_CONF_ENV_FILE: getPath("rabbitmq-env.conf"),
    RABBITMQ_CONFIG_FILE: getPath("rabbitmq.conf"),
    RABBITMQ_ADVANCED_CONFIG_FILE: getPath("advanced.config"),
    RABBITMQ_ENABLED_PLUGINS_FILE: getPath("enabled_plugins"),
    RABBITMQ_MNESIA_BASE: getPath("data"),
    RABBITMQ_LOG_BASE: getPath("log"),
    RABBITMQ_PID_FILE: getPath("pid"),
    RABBITMQ_CTL_ERL_ARGS: loopbackDistributionArgs,
    ERL_CRASH_DUMP: getPath("erl_crash.dump"),
  };
  const listeners = [`listeners.tcp.1 = 127.0.0.1:${amqpPort}`, "distribution.listener.interface = 127.0.0.1"];
  await mkdir(directory);
  await writeFile(env.RABBITMQ_CONFIG_FILE, `${[...listeners, ...settings].join("\n")}\n`);
  await writeFile(env.RABBITMQ_ENABLED_PLUGINS_FILE, "[].\n");

  let server: ManagedProcess | undefined;
  return {
    name,
    url: `amqp://guest:guest@127.0.0.1:${amqpPort}`,
    async start() {
      if (server?.isRunning) return;
      server = new ManagedProcess(join(binDirectory, "rabbitmq-server"), [], { env });
      await server.waitUntilReady(/completed with \d+ plugins/, 240_000);
    },
    kill: async () => server?.kill(),
    shutDown: async () => server?.stop(),
    async runCtl(...args) {
      const options = { env, stripFinalNewline: false };
      return (await execa(join(binDirectory, "rabbitmqctl"), ["--quiet", ...args], options)).stdout;
    },
  };
}
