import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { getExportedDeclarations, getReachableDeclarations } from "./declarations.ts";

const repositoryRoot = join(import.meta.dirname, "../..");
const readRepositoryFile = (path) => readFileSync(join(repositoryRoot, path), "utf8");

const entryFiles = new Map(
  Object.entries<string>(JSON.parse(readRepositoryFile("package.json")).exports)
    .filter(([, file]) => file.endsWith(".js"))
    .map(([subpath, file]) => [join("waybill", subpath), join(repositoryRoot, file.replace(/\.js$/, ".d.ts"))]),
);

test.for([...entryFiles])("the declarations of %s match their snapshot", async ([entryName, file]) => {
  const exportedDeclarations = getExportedDeclarations(file);
  const sections = getReachableDeclarations(exportedDeclarations).map(
    (declaration) => `${exportedDeclarations.includes(declaration) ? "export " : ""}${declaration.source}\n`,
  );
  await expect(sections.join("\n")).toMatchFileSnapshot(`public-api/${entryName.replace("/", "-")}.txt`);
});

test("waybill exports only the names that the manual's code shows, and the types in their signatures", () => {
  const pages = globSync(["README.md", "docs/**/*.md"], { cwd: repositoryRoot, exclude: ["docs/architecture.md"] });
  const code = pages.flatMap((page) => readRepositoryFile(page).match(/```[\s\S]*?```|`[^`]+`/g) ?? []).join("\n");
  const documentedNames = new Set(code.match(/\w+/g));
  const exportedDeclarations = getExportedDeclarations(entryFiles.get("waybill"));
  const allowedDeclarations = getReachableDeclarations(
    exportedDeclarations.filter(({ name }) => documentedNames.has(name)),
  );
  expect(
    exportedDeclarations.filter((declaration) => !allowedDeclarations.includes(declaration)).map(({ name }) => name),
  ).toEqual([]);
});
