import { writeFileSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { Session } from "node:inspector/promises";

const topFunctionCount = 30;

/** Saves a CPU profile of `operation` for Chrome DevTools, and prints the functions with the most self time. */
export async function runWithProfiler<T>(profilePath: string, operation: () => Promise<T>): Promise<T> {
  const session = new Session();
  session.connect();
  await session.post("Profiler.enable");
  await session.post("Profiler.setSamplingInterval", { interval: 250 });
  await session.post("Profiler.start");
  const result = await operation();
  const { profile } = await session.post("Profiler.stop");
  writeFileSync(profilePath, JSON.stringify(profile));
  console.log(`${formatTopFunctions(profile)}\nSaved ${profilePath}`);
  return result;
}

function formatTopFunctions(profile: Profiler.Profile): string {
  const hitCounts = new Map<string, number>();
  let totalHitCount = 0;
  for (const { callFrame, hitCount = 0 } of profile.nodes) {
    const path = callFrame.url.split("/").slice(-3).join("/");
    const location = `${callFrame.functionName || "(anonymous)"} ${path && `${path}:${callFrame.lineNumber + 1}`}`;
    hitCounts.set(location, (hitCounts.get(location) ?? 0) + hitCount);
    totalHitCount += hitCount;
  }
  return [...hitCounts]
    .sort(([, leftCount], [, rightCount]) => rightCount - leftCount)
    .slice(0, topFunctionCount)
    .map(([location, hitCount]) => `${((100 * hitCount) / totalHitCount).toFixed(1).padStart(6)}%  ${location}`)
    .join("\n");
}
