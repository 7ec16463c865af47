import { existsSync, readFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem, type } from "node:os";

/** Describes the hardware and the versions of Node, Waybill and `packageNames`. */
export function describeEnvironment(packageNames: readonly string[]): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${memory}, ${type()} ${process.arch}`;
  const versions = ["waybill", ...packageNames].map((name) => `${name} ${getPackageVersion(name)}`);
  return `${hardware}. Node ${process.versions.node}, ${versions.join(", ")}.`;
}

function getPackageVersion(packageName: string): string {
  const manifestUrl = ["..", "../..", "../../test"]
    .map((directory) => new URL(`${directory}/node_modules/${packageName}/package.json`, import.meta.url))
    .find((url) => existsSync(url));
  if (!manifestUrl) {
    throw new Error(`Package "${packageName}" is not installed. Add it to bench/package.json.`);
  }
  return JSON.parse(readFileSync(manifestUrl, "utf8")).version;
}
