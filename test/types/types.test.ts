import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";

const tscPath = join(import.meta.dirname, "../../node_modules/typescript/bin/tsc");

test.each(["false", "true"])(
  "the compiler infers message types and rejects invalid usage (experimentalDecorators: %s)",
  async (experimentalDecorators) => {
    const args = [tscPath, "-p", import.meta.dirname, "--experimentalDecorators", experimentalDecorators];
    const { stdout, exitCode } = await execa(process.execPath, args, { reject: false, stripFinalNewline: false });
    expect({ stdout, exitCode }).toEqual({ stdout: "", exitCode: 0 });
  },
);
