import { driverNames, UserProject } from "../package/user-project.ts";
import type { CodeBlock } from "./pages.ts";

export interface CompiledBlocks {
  /** Returns the compiler errors of `block`, and the errors that belong to no block. */
  getErrors(block: CodeBlock): string[];
  run(block: CodeBlock): Promise<string>;
}

const libraries = ["zod", "valibot", "pino", "kysely", "vitest", "@types/pg", "@types/mssql"];

const getPathPrefix = (block: CodeBlock): string => `blocks/${block.location.replace(/\W/g, "-")}.`;

/** Inversify's `@inject` is a parameter decorator, which standard decorators do not support. */
const hasParameterDecorators = (block: CodeBlock): boolean => /@inject\(/.test(block.code);

/** Compiles the blocks against the installed package, in a user's project. */
export async function compileBlocks(blocks: readonly CodeBlock[]): Promise<CompiledBlocks> {
  const project = await UserProject.create({ packages: [...driverNames, ...libraries] });
  await project.write(Object.fromEntries(blocks.map((block) => [`${getPathPrefix(block)}ts`, block.code])));
  const errors: string[] = [];
  for (const experimentalDecorators of [false, true]) {
    const files = blocks
      .filter((block) => hasParameterDecorators(block) === experimentalDecorators)
      .map((block) => `${getPathPrefix(block)}ts`);
    if (files.length === 0) continue;
    const { exitStatus, output } = await project.compile(files, {
      experimentalDecorators,
      moduleDetection: "force",
    });
    if (exitStatus !== 0) errors.push(...(output.trim() || `tsc exited with ${exitStatus}.`).split(/\n(?=\S)/));
  }
  return {
    getErrors: (block) =>
      errors.filter((error) => error.startsWith(getPathPrefix(block)) || !error.startsWith("blocks/")),
    run: (block) => project.runNode(`${getPathPrefix(block)}js`),
  };
}
