import { existsSync, readFileSync } from "node:fs";
import { cp, mkdir, mkdtemp, realpath, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { getInstalledModules, type InstallSource, repositoryRoot } from "./install.ts";
import { getProgramOutput, type ProgramResult, runProgram } from "./run-program.ts";
import { getRunDirectory } from "./temp-directory-setup.ts";

export const manifest: { exports: object; peerDependencies: object } = JSON.parse(
  readFileSync(join(repositoryRoot, "package.json"), "utf8"),
);

export const driverNames = Object.keys(manifest.peerDependencies);

export interface UserProjectOptions {
  /** Defaults to "tarball". */
  readonly source?: InstallSource;
  /** Workspace dependencies to link into the project, such as a driver. `@types/node` is always linked. */
  readonly packages?: readonly string[];
}

/** A user's ES module project outside the repository, with Waybill installed. Deleted after the test run. */
export class UserProject {
  readonly path: string;

  private constructor(path: string) {
    this.path = path;
  }

  static async create({ source = "tarball", packages = [] }: UserProjectOptions = {}): Promise<UserProject> {
    const project = new UserProject(await mkdtemp(join(await getRunDirectory(), "project-")));
    const modulesDirectory = join(project.path, "node_modules");
    await cp(await getInstalledModules(source), modulesDirectory, { recursive: true, verbatimSymlinks: true });
    for (const name of new Set(["@types/node", ...packages])) {
      if (existsSync(join(modulesDirectory, name))) continue;
      await mkdir(dirname(join(modulesDirectory, name)), { recursive: true });
      await symlink(await resolveWorkspacePackage(name), join(modulesDirectory, name), "junction");
    }
    await project.write({ "package.json": '{ "type": "module" }' });
    return project;
  }

  async write(files: Readonly<Record<string, string>>): Promise<void> {
    for (const [name, content] of Object.entries(files)) {
      await mkdir(dirname(join(this.path, name)), { recursive: true });
      await writeFile(join(this.path, name), content);
    }
  }

  /** Runs Node with no loader, and returns its output. Rejects unless the program exits with code 0 within 50 s. */
  runNode(...args: string[]): Promise<string> {
    return getProgramOutput(this.path, [process.execPath, ...args], 50_000);
  }

  /** Runs the installed `waybill` command. */
  runWaybill(...args: string[]): Promise<ProgramResult> {
    return runProgram(this.path, [join(this.path, "node_modules/.bin/waybill"), ...args], 50_000);
  }

  /** Type-checks `files` in strict mode, and emits JavaScript beside each file. */
  async compile(files: readonly string[], options: object = {}): Promise<ProgramResult> {
    const defaultOptions = { strict: true, target: "es2025", module: "nodenext", types: ["node"], skipLibCheck: true };
    const configFileName = `tsconfig.${crypto.randomUUID()}.json`;
    const compilerOptions = { ...defaultOptions, lib: ["esnext"], ...options };
    await this.write({ [configFileName]: JSON.stringify({ compilerOptions, files }) });
    return runProgram(this.path, [
      join(repositoryRoot, "node_modules/.bin/tsc"),
      "--pretty",
      "false",
      "-p",
      configFileName,
    ]);
  }
}

function resolveWorkspacePackage(name: string): Promise<string> {
  const packagePath = [".", "test", "examples", "packages/sql"]
    .map((directory) => join(repositoryRoot, directory, "node_modules", name))
    .find(existsSync);
  if (!packagePath) throw new Error(`${name} is not installed in the workspace. Add it to test/package.json.`);
  return realpath(packagePath);
}
