import { cruise, type IForbiddenRuleType } from "dependency-cruiser";

/** The directories of core. Each directory may import only itself and the directories before it. */
export const coreLayers = [
  "common",
  "envelope",
  "monitoring",
  "messages",
  "serialization",
  "transport",
  "persistence",
  "claim-check",
  "pipeline",
  "sending",
  "receiving",
  "recoverability",
  "processing",
  "management",
  "features",
  "endpoint",
];

const coreEntryPoints = ["waybill", "#internal"];
const sharedLibraries = ["denque", "lru-cache", "p-map"];

/** Patterns of the modules that each package may import, besides its files, Node's modules and `sharedLibraries`. */
export const allowedImports: Record<string, string[]> = {
  core: [],
  http: coreEntryPoints,
  mq: [...coreEntryPoints, "fastest-levenshtein"],
  msmq: coreEntryPoints,
  rabbitmq: [...coreEntryPoints, "amqplib"],
  sql: [...coreEntryPoints, "pg", "mssql"],
  sqs: [...coreEntryPoints, "#http", "@aws-sdk/.+"],
  "azure-service-bus": [...coreEntryPoints, "#http", "@azure/service-bus"],
  "azure-storage-queues": [...coreEntryPoints, "#http", "@azure/storage-.+", "@azure/data-tables"],
  inversify: [...coreEntryPoints, "inversify"],
  opentelemetry: [...coreEntryPoints, "@opentelemetry/api"],
  testing: [...coreEntryPoints, "waybill/mq"],
  cli: [...coreEntryPoints, "waybill/mq", "waybill/msmq", "commander", "jiti", "ms", "string-width"],
};

const coreSourcePattern = "^packages/core/src";

const pathRules: IForbiddenRuleType[] = [
  { name: "cycle", from: {}, to: { circular: true } },
  ...coreLayers.map((layer, index) => ({
    name: "layer",
    from: { path: `${coreSourcePattern}/${layer}/` },
    to: { path: coreSourcePattern, pathNot: `${coreSourcePattern}/(${coreLayers.slice(0, index + 1).join("|")})/` },
  })),
  {
    name: "feature",
    from: { path: `${coreSourcePattern}/features/([^/]+)` },
    to: { path: `${coreSourcePattern}/features/[^/]+/`, pathNot: `${coreSourcePattern}/features/$1/` },
  },
  {
    name: "sql-dialect",
    from: { path: "^packages/sql/src/([^/]+)/" },
    to: { path: "^packages/sql/src/(postgres|sqlserver)/", pathNot: "^packages/sql/src/$1/" },
  },
  { name: "package", from: { path: "^packages/([^/]+)/" }, to: { path: "^packages/", pathNot: "^packages/$1/" } },
];

/** Returns `rule: importer -> imported` for each forbidden import below `root`/packages, including type imports. */
export async function findImportViolations(root: string): Promise<{ violations: string[]; fileCount: number }> {
  const { output } = await cruise(["packages"], {
    baseDir: root,
    validate: true,
    ruleSet: { forbidden: pathRules },
    tsPreCompilationDeps: true,
    doNotFollow: "node_modules",
    exclude: "^packages/[^/]+/node_modules|\\.(test|fixture)\\.ts$",
  });
  if (typeof output === "string") throw new Error(`Expected a dependency graph, but received: ${output}`);
  const sources = output.modules.filter(({ source }) => /^packages\/.*\.ts$/.test(source));
  const libraryViolations = sources.flatMap(({ source, dependencies }) => {
    const packageName = source.split("/")[1];
    const allowedPattern = new RegExp(`^(\\..*|${[...sharedLibraries, ...allowedImports[packageName]].join("|")})$`);
    return dependencies
      .filter(({ module, coreModule }) => !coreModule && !allowedPattern.test(module))
      .map(({ module }) => `library: ${source} -> ${module}`);
  });
  const pathViolations = output.summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} -> ${to}`);
  return { violations: [...pathViolations, ...libraryViolations], fileCount: sources.length };
}
