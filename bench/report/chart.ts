import type { SuiteResult } from "./results.ts";
import { formatNumber } from "./tables.ts";
import { evaluateTargets } from "./target-results.ts";

interface Bar {
  readonly label: string;
  /** Waybill's ratio to the baseline, inverted if lower values are better, so that above 1 is always faster. */
  readonly speedup: number;
  readonly targetSpeedup: number;
  readonly isMet: boolean;
}

const layout = { width: 960, plotLeft: 500, plotRight: 900, plotTop: 64, lineHeight: 22 };
const colors = { met: "#2b7a4b", missed: "#c2410c", text: "#1f2328", grid: "#d0d7de" };
const heading = "Waybill's speedup over other libraries: above 1x is faster, and the black tick is the target";

/** Renders an SVG bar chart, on a logarithmic scale, of every target that compares Waybill with another library. */
export function renderChart(suites: readonly SuiteResult[]): string {
  const groups = suites
    .map((suite) => ({ title: suite.title, bars: createBars(suite) }))
    .filter(({ bars }) => bars.length > 0);
  const ratios = groups.flatMap(({ bars }) => bars.flatMap(({ speedup, targetSpeedup }) => [speedup, targetSpeedup]));
  const minExponent = Math.floor(Math.log2(Math.min(0.5, ...ratios)));
  const exponentRange = Math.ceil(Math.log2(Math.max(4, ...ratios))) - minExponent;
  const { width, plotLeft, plotRight, plotTop, lineHeight } = layout;
  const toX = (ratio: number): number =>
    Math.round(plotLeft + ((Math.log2(ratio) - minExponent) / exponentRange) * (plotRight - plotLeft));

  const barElements: string[] = [];
  let lineY = plotTop;
  for (const { title, bars } of groups) {
    lineY += lineHeight;
    barElements.push(renderText(16, lineY, title, 'font-weight="bold"'));
    for (const { label, speedup, targetSpeedup, isMet } of bars) {
      lineY += lineHeight;
      const barX = Math.min(toX(1), toX(speedup));
      const barWidth = Math.abs(toX(speedup) - toX(1)) || 1;
      const valueLabel = `${formatNumber(speedup)}x${isMet ? "" : ", missed"}`;
      barElements.push(
        renderText(28, lineY, label),
        `<rect x="${barX}" y="${lineY - 11}" width="${barWidth}" height="14" fill="${isMet ? colors.met : colors.missed}"/>`,
        `<path d="M${toX(targetSpeedup)} ${lineY - 14}v20" stroke="${colors.text}" stroke-width="2"/>`,
        renderText(toX(Math.max(1, speedup, targetSpeedup)) + 6, lineY, valueLabel),
      );
    }
  }
  const height = lineY + lineHeight;
  const gridRatios = Array.from({ length: exponentRange + 1 }, (_, index) => 2 ** (minExponent + index));
  const gridElements = gridRatios.flatMap((ratio) => [
    `<path d="M${toX(ratio)} ${plotTop}V${height - 10}" stroke="${colors.grid}"/>`,
    renderText(toX(ratio), plotTop - 6, `${formatNumber(ratio)}x`, 'text-anchor="middle"'),
  ]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12">`,
    `<title>${heading}</title>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    renderText(16, 26, heading, 'font-size="15" font-weight="bold"'),
    ...gridElements,
    ...barElements,
    "</svg>\n",
  ].join("\n");
}

function createBars(suite: SuiteResult): Bar[] {
  const isWaybill = (subjectPath: string): boolean => /(^|\/)waybill[^/]*$/.test(subjectPath);
  return suite.benchmarks.flatMap((benchmark) =>
    evaluateTargets(benchmark, suite.benchmarks).flatMap(({ target, baseline, value, isMet }) => {
      if (isMet === undefined || !baseline || isWaybill(baseline) || !isWaybill(target.subject)) return [];
      const label = `${benchmark.name}: ${target.subject} vs. ${baseline}`;
      const { min, max = 1 } = target;
      return [{ label, isMet, speedup: min ? value : 1 / value, targetSpeedup: min || 1 / max }];
    }),
  );
}

function renderText(x: number, y: number, content: string, attributes = ""): string {
  const escapedContent = content.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<text x="${x}" y="${y}" fill="${colors.text}" ${attributes}>${escapedContent}</text>`;
}
