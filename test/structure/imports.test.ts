import { globSync, mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { coreLayers, findImportViolations } from "./import-rules.ts";

const repositoryRoot = join(import.meta.dirname, "../..");

function listSourceFiles(pattern) {
  return globSync(pattern, { cwd: repositoryRoot, exclude: ["**/*.test.ts", "**/*.fixture.ts"] });
}

test("the source violates no import rule (cycle, layer, feature, sql-dialect, package, library)", async () => {
  expect(await findImportViolations(repositoryRoot)).toEqual({
    violations: [],
    fileCount: listSourceFiles("packages/*/src/**/*.ts").length,
  });
});

test("every directory of core is a layer, and docs/architecture.md lists the layers in order", () => {
  const directories = listSourceFiles("packages/core/src/*/**/*.ts").map((file) => file.split("/")[3]);
  expect(new Set(directories)).toEqual(new Set(coreLayers));
  const page = readFileSync(join(repositoryRoot, "docs/architecture.md"), "utf8");
  expect(Array.from(page.matchAll(/^\| `([a-z-]+)\/` +\|/gm), ([, layer]) => layer)).toEqual(coreLayers);
});

test("only ResultExecutor calls a delivery tracker's settle()", () => {
  const callers = listSourceFiles("packages/core/src/**/*.ts").filter((file) =>
    /tracker\.settle\(/i.test(readFileSync(join(repositoryRoot, file), "utf8")),
  );
  expect(callers.map((file) => basename(file))).toEqual(["result-executor.ts"]);
});

const createTypeImport = (path) => `import type { T } from "${path}"; export type U = T;`;

test.for([
  [
    "cycle",
    "a cycle of type imports",
    { "core/src/common/a.ts": createTypeImport("./b.ts"), "core/src/common/b.ts": createTypeImport("./a.ts") },
  ],
  [
    "layer",
    "a type import from a higher layer",
    { "core/src/common/a.ts": createTypeImport("../endpoint/b.ts"), "core/src/endpoint/b.ts": "" },
  ],
  [
    "layer",
    "an import of core's entry point from a layer",
    { "core/src/endpoint/a.ts": createTypeImport("../index.ts"), "core/src/index.ts": "" },
  ],
  [
    "feature",
    "an import of another feature",
    { "core/src/features/sagas/a.ts": createTypeImport("../outbox/b.ts"), "core/src/features/outbox/b.ts": "" },
  ],
  [
    "sql-dialect",
    "an import of a dialect from shared SQL code",
    { "sql/src/common/a.ts": createTypeImport("../postgres/b.ts"), "sql/src/postgres/b.ts": "" },
  ],
  [
    "package",
    "a relative import of another package",
    { "sqs/src/a.ts": 'import {\n  B,\n} from "../../core/src/b.ts";', "core/src/b.ts": "" },
  ],
  ["library", "an import of a driver from core", { "core/src/a.ts": 'import { connect } from "amqplib";' }],
  [
    "library",
    "a dynamic import of an adapter from core",
    { "core/src/a.ts": 'const mq = await import("waybill/mq");' },
  ],
] as const)("the rule %s reports %s", async ([rule, , files]) => {
  using directory = mkdtempDisposableSync(join(tmpdir(), "waybill-imports-"));
  for (const [file, source] of Object.entries(files)) {
    const path = join(directory.path, "packages", file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, source);
  }
  const { violations } = await findImportViolations(directory.path);
  expect(violations).toEqual([expect.stringMatching(`^${rule}: `)]);
});
