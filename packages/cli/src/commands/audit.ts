import { existsSync } from "node:fs";
import { configurationError } from "waybill";
import { getErrorMessage } from "#internal";
import { type Audit, type AuditOptions, audit } from "../audit/audit.ts";
import type { Script } from "../audit/queue-managers.ts";
import { readTextFile } from "../load/files.ts";
import { loadModules } from "../load/modules.ts";
import { formatAuditAsMermaid } from "../report/mermaid.ts";
import { toSarifLog } from "../report/sarif.ts";
import { formatAuditAsText } from "../report/text.ts";
import { colorize, formatJson, showProgress, writeStderr, writeStdout } from "../terminal/output.ts";

export interface AuditFlags {
  readonly format: "table" | "json" | "sarif" | "mermaid";
  readonly failOn: "error" | "warning";
  readonly critical?: string[];
  readonly accept?: [id: string, reason: string][];
  readonly accepted?: string;
  readonly insert?: [name: string, value: string][];
  readonly zos?: boolean;
  readonly all?: boolean;
}

export async function runAuditCommand(files: string[], flags: AuditFlags): Promise<number> {
  showProgress("Auditing");
  const moduleFiles = files.filter(isModuleFile);
  const scripts = await Promise.all(files.filter((file) => !isModuleFile(file)).map(readScript));
  const { endpoints, classes } = await loadModules(moduleFiles);
  if (moduleFiles.length > 0 && endpoints.length === 0) {
    const fileList = moduleFiles.join(", ");
    if (classes.length === 0) {
      throw configurationError(
        `No EndpointConfiguration or message class is exported by ${fileList}. Export the configurations or classes to audit.`,
      );
    }
    writeStderr(`No EndpointConfiguration is exported by ${fileList}, so only the message classes are audited.`);
  }
  const options = await loadAuditOptions(flags, moduleFiles[0] ?? scripts[0]?.file);
  const result = audit({ endpoints, classes, scripts }, options);
  await writeStdout(formatAudit(result, flags));
  const failureCount = result.counts.error + (flags.failOn === "warning" ? result.counts.warning : 0);
  return failureCount > 0 ? 1 : 0;
}

function isModuleFile(file: string): boolean {
  return /\.[cm]?[jt]sx?$/i.test(file);
}

/** `argument` is a path with an optional queue manager prefix, as in `QM1=queues.mqsc`. */
async function readScript(argument: string): Promise<Script> {
  const [, queueManager, file = argument] = existsSync(argument) ? [] : (/^([\w.%]+)=(.+)$/s.exec(argument) ?? []);
  return { text: await readTextFile(file), file, queueManager };
}

/** Without `--accepted`, an unused suppression is reported at `fallbackFile`. */
async function loadAuditOptions(
  { critical, accept = [], accepted: suppressionFile, insert = [], zos }: AuditFlags,
  fallbackFile: string | undefined,
): Promise<AuditOptions> {
  const suppressions = [...(suppressionFile === undefined ? [] : await readSuppressions(suppressionFile)), ...accept];
  return {
    critical,
    accept: suppressions.map(([id, reason]) => ({ id, reason, file: suppressionFile ?? fallbackFile })),
    inserts: Object.fromEntries(insert),
    platform: zos ? "zos" : undefined,
  };
}

async function readSuppressions(file: string): Promise<[id: string, reason: string][]> {
  const json = await readTextFile(file);
  try {
    const reasonsById: unknown = JSON.parse(json);
    if (reasonsById instanceof Object && !Array.isArray(reasonsById)) return Object.entries(reasonsById);
    throw new Error("The top-level value is not an object");
  } catch (error) {
    throw configurationError(
      `The --accepted file ${file} must be JSON such as { "finding id": "reason" }. ${getErrorMessage(error)}.`,
    );
  }
}

function formatAudit(result: Audit, { format, all: showAll }: AuditFlags): string {
  if (format === "table") return formatAuditAsText(result, { showAll, colorize });
  if (format === "mermaid") return formatAuditAsMermaid(result);
  return formatJson(format === "sarif" ? toSarifLog(result) : result);
}
