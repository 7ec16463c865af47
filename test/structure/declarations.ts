import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parseSync } from "vite";

export interface Declaration {
  readonly name: string;
  readonly file: string;
  /** Without comments. Includes all overloads. */
  readonly source: string;
}

interface DeclarationFile {
  readonly declarations: Map<string, Declaration>;
  /** The origin of each relatively imported or re-exported name. */
  readonly imports: Map<string, { readonly file: string; readonly name: string }>;
}

const parsedFiles = new Map<string, DeclarationFile>();

function parseDeclarationFile(file: string): DeclarationFile {
  const source = readFileSync(file, "utf8");
  const declarations = new Map<string, Declaration>();
  const imports: DeclarationFile["imports"] = new Map();
  for (const statement of parseSync(file, source).program.body) {
    if (statement.type === "ExportAllDeclaration") throw new Error(`${file} uses export *. List the exported names.`);
    if (statement.source?.value.startsWith(".")) {
      const importedFile = resolve(dirname(file), statement.source.value.replace(/\.[jt]s$/, ".d.ts"));
      for (const { imported, local, exported } of statement.specifiers) {
        imports.set((exported ?? local).name, { file: importedFile, name: (imported ?? local).name });
      }
    }
    const node = statement.declaration ?? statement;
    const name = (node.declarations?.[0] ?? node).id?.name;
    if (name === undefined) continue;
    const code = source.slice(node.start, node.end).replace(/^\s*\/\*\*[\s\S]*?\*\/\n|\/\*\*[\s\S]*?\*\//gm, "");
    const overloads = declarations.get(name)?.source;
    declarations.set(name, { name, file, source: overloads === undefined ? code : `${overloads}\n${code}` });
  }
  return { declarations, imports };
}

function findDeclaration(file: string, name: string): Declaration | undefined {
  const { declarations, imports } = parsedFiles.getOrInsertComputed(file, parseDeclarationFile);
  const origin = imports.get(name);
  if (origin === undefined) return declarations.get(name);
  const declaration = findDeclaration(origin.file, origin.name);
  if (origin.name === name) return declaration;
  return { ...declaration, name, source: declaration.source.replace(origin.name, name) };
}

/** Returns the declarations that the `.d.ts` file of an entry point re-exports. */
export function getExportedDeclarations(entryFile: string): Declaration[] {
  const { imports } = parsedFiles.getOrInsertComputed(entryFile, parseDeclarationFile);
  return Array.from(imports.keys(), (name) => findDeclaration(entryFile, name));
}

/** Returns `roots`, and the types of the same package that their signatures refer to, directly or indirectly. */
export function getReachableDeclarations(roots: readonly Declaration[]): Declaration[] {
  const reachable = new Set(roots);
  for (const { file, source } of reachable) {
    for (const [name] of source.matchAll(/\b[A-Z]\w*|(?<=typeof )\w+/g)) {
      const declaration = findDeclaration(file, name);
      if (declaration !== undefined) reachable.add(declaration);
    }
  }
  return [...reachable].sort((left, right) => left.name.localeCompare(right.name, "en"));
}
