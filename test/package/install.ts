import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, rename, symlink, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { lock } from "proper-lockfile";
import { getProgramOutput } from "./run-program.ts";
import { getRunDirectory } from "./temp-directory-setup.ts";

export const repositoryRoot = fileURLToPath(new URL("../..", import.meta.url));

export type InstallSource = "tarball" | "git";

/** Returns a `node_modules` directory outside the repository, in which npm installs Waybill once per test run. */
export async function getInstalledModules(source: InstallSource): Promise<string> {
  const runDirectory = await getRunDirectory();
  const modulesDirectory = join(runDirectory, `installed-from-${source}`);
  const retries = { retries: 1500, factor: 1, minTimeout: 200 };
  const releaseLock = await lock(modulesDirectory, { realpath: false, stale: 60_000, retries });
  try {
    if (!existsSync(modulesDirectory)) {
      await rename(await installPackage(source, await mkdtemp(join(runDirectory, "install-"))), modulesDirectory);
    }
  } finally {
    await releaseLock();
  }
  return modulesDirectory;
}

async function installPackage(source: InstallSource, directory: string): Promise<string> {
  const [sourceDirectory, userDirectory] = [join(directory, "waybill"), join(directory, "user")];
  // The package is built in a copy, which includes uncommitted changes and does not modify the repository's `dist`.
  await cp(repositoryRoot, sourceDirectory, {
    recursive: true,
    filter: (path) => !/^(\.git|node_modules|dist)$/.test(basename(path)),
  });
  const spec = await (source === "git" ? createGitSnapshot(sourceDirectory) : createTarball(sourceDirectory));
  await mkdir(userDirectory);
  await writeFile(join(userDirectory, "package.json"), "{}");
  await getProgramOutput(userDirectory, ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline", spec]);
  return join(userDirectory, "node_modules");
}

async function createTarball(sourceDirectory: string): Promise<string> {
  await symlink(join(repositoryRoot, "node_modules"), join(sourceDirectory, "node_modules"), "junction");
  await getProgramOutput(sourceDirectory, ["npm", "pack"]);
  return join(sourceDirectory, (await readdir(sourceDirectory)).find((file) => file.endsWith(".tgz")) as string);
}

async function createGitSnapshot(sourceDirectory: string): Promise<string> {
  const configArgs = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"].flatMap((setting) => [
    "-c",
    setting,
  ]);
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Snapshot"]])
    await getProgramOutput(sourceDirectory, ["git", ...configArgs, ...args]);
  return `git+${pathToFileURL(sourceDirectory).href}`;
}
