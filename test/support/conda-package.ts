import { existsSync, realpathSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { lock } from "proper-lockfile";
import which from "which";
import { NoBrokerError } from "../brokers/broker-provider.ts";

export interface CondaPackage {
  /** The package's name on conda-forge, which also names its cache directory. */
  readonly name: string;
  /** A conda version constraint, such as "4.2". */
  readonly version?: string;
  /** An executable that the package provides. */
  readonly program: string;
  /** Whether the installation found on `PATH` can be used. Defaults to true. */
  isUsable?(binDirectory: string): boolean | Promise<boolean>;
}

export function findOnPath(program: string): string | undefined {
  return which.sync(program, { nothrow: true }) ?? undefined;
}

/** Returns the package's `bin` directory, from `PATH` or from the cache. On a cache miss, micromamba installs it. */
export async function installCondaPackage(condaPackage: CondaPackage): Promise<string> {
  const programPath = findOnPath(condaPackage.program);
  const binDirectory = programPath && dirname(realpathSync(programPath));
  if (binDirectory && ((await condaPackage.isUsable?.(binDirectory)) ?? true)) return binDirectory;

  const prefix = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "waybill", condaPackage.name);
  if (!isInstalled(prefix, condaPackage)) {
    await mkdir(dirname(prefix), { recursive: true });
    const retries = { retries: 1800, factor: 1, minTimeout: 500 };
    const releaseLock = await lock(prefix, { realpath: false, stale: 60_000, retries });
    await installWithMicromamba(prefix, condaPackage).finally(releaseLock);
  }
  return join(prefix, "bin");
}

/** An interrupted installation leaves the marker file `<prefix>.installing`, and does not count as installed. */
function isInstalled(prefix: string, { program }: CondaPackage): boolean {
  return findOnPath(join(prefix, "bin", program)) !== undefined && !existsSync(`${prefix}.installing`);
}

async function installWithMicromamba(prefix: string, condaPackage: CondaPackage): Promise<void> {
  if (isInstalled(prefix, condaPackage)) return;
  const { name, version, program } = condaPackage;
  if (!findOnPath("micromamba")) throw new NoBrokerError(`Neither a usable ${program} nor micromamba is on PATH.`);

  const spec = version ? `${name}=${version}` : name;
  console.error(`Installing ${spec} from conda-forge into ${prefix}`);
  await writeFile(`${prefix}.installing`, "");
  await rm(prefix, { recursive: true, force: true });
  await execa`micromamba create --yes --quiet --prefix ${prefix} --override-channels --channel conda-forge ${spec}`;
  await rm(`${prefix}.installing`);
}
