import { resolve } from "node:path";
import { createJiti } from "jiti";
import { configurationError, type EndpointConfiguration, type ExpressConvention, type MessageClass } from "waybill";
import { createMessageType, getErrorMessage } from "#internal";
import type { ClassSource, EndpointSource } from "../audit/system-model.ts";
import { assertReadableFile } from "./files.ts";

export interface ModuleExports {
  readonly endpoints: EndpointSource[];
  readonly classes: ClassSource[];
}

/** How many levels of nested collections are searched for exports. The module namespace object is the first level. */
const maxExportDepth = 3;

/** Finds the endpoints and message classes that `files` export directly, or in an array, object, map or set. */
export async function loadModules(files: readonly string[]): Promise<ModuleExports> {
  const filesByExport = new Map<unknown, string>();
  // The files share one loader, so that a common dependency is evaluated only once.
  const jiti = createJiti(resolve("waybill"), { tsconfigPaths: true, interopDefault: false });
  for (const file of files) {
    await assertReadableFile(file);
    try {
      const moduleNamespace = await jiti.import<object>(resolve(file));
      for (const value of flattenCollections({ ...moduleNamespace }, maxExportDepth)) {
        filesByExport.getOrInsert(value, file);
      }
    } catch (error) {
      throw createLoadError(file, error);
    }
  }
  const endpoints = [...filesByExport].flatMap(([value, file]) =>
    isEndpointConfiguration(value) ? { configuration: value, file } : [],
  );
  const conventions = endpoints.flatMap(({ configuration }) => configuration.settings.conventions);
  const classes = [...filesByExport].flatMap(([value, file]) =>
    isMessageClass(value, conventions) ? { type: value, file } : [],
  );
  return { endpoints, classes };
}

function createLoadError(file: string, error: unknown): Error {
  const reason = getErrorMessage(error);
  // jiti compiles with experimental decorators, under which standard decorators cause a TypeError or a ParseError.
  const isPossibleDecoratorError = error instanceof TypeError || reason.startsWith("ParseError");
  const suggestion =
    isPossibleDecoratorError && /\.[cm]?tsx?$/i.test(file)
      ? " (If tsc compiles this file, specify the compiled JavaScript instead.)"
      : "";
  return configurationError(`${file} could not be loaded: ${reason}${suggestion}`);
}

function flattenCollections(value: unknown, maxDepth: number): unknown[] {
  if (value instanceof Map || value instanceof Set) return flattenCollections([...value.values()], maxDepth);
  const isCollection =
    Array.isArray(value) || (value instanceof Object && Object.getPrototypeOf(value) === Object.prototype);
  if (!isCollection || maxDepth === 0) return [value];
  return Object.values(value).flatMap((element) => flattenCollections(element, maxDepth - 1));
}

/** Avoids `instanceof`, because the module may import another copy of the package. */
function isEndpointConfiguration(value: unknown): value is EndpointConfiguration {
  const { useTransport, settings } = Object(value) as Partial<EndpointConfiguration>;
  return typeof useTransport === "function" && settings !== undefined;
}

/** A heuristic that distinguishes message classes from the service, handler and error classes that a module exports. */
function isMessageClass(value: unknown, conventions: readonly ExpressConvention[]): value is MessageClass {
  if (typeof value !== "function" || !/^class\b/.test(String(value)) || value.prototype instanceof Error) return false;
  try {
    const { name, declaredDurability, compliance, classHierarchy } = createMessageType(value as MessageClass);
    const isDecorated = declaredDurability !== undefined || compliance.length > 0 || name !== value.name;
    if (isDecorated || conventions.some((isExpressClass) => isExpressClass(value as MessageClass))) return true;
    const hasNoMethods = classHierarchy.every(({ prototype }) => Reflect.ownKeys(prototype).length === 1);
    const isSubclass = classHierarchy.length > 1;
    return hasNoMethods || (isSubclass && !("handle" in value.prototype));
  } catch {
    return false;
  }
}
