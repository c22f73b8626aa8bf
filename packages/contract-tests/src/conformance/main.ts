// Usage: main.ts [--only PATTERN] [LANGUAGE...]. Prints the table of scenarios by language, then every fault.
import { parseArgs } from 'node:util';
import { chooseSdks } from './languages/index.ts';
import { type Result, runSuite, trials } from './suite.ts';

const { values, positionals } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true });
const chosen = trials.filter((trial) => new RegExp(values.only ?? '').test(trial.id));
if (chosen.length === 0) throw new Error(`No scenario matches ${values.only}.`);

const columns = new Map<string, Map<string, Result>>();
for (const sdk of chooseSdks(positionals)) {
  const started = performance.now();
  columns.set(sdk.name, await runSuite(sdk, chosen));
  console.error(`${sdk.name} took ${Math.round((performance.now() - started) / 1000)} s`);
}

const reasons: string[] = [];
const failures: string[] = [];

function cell(language: string, id: string, result: Result | undefined): string {
  if (result && 'skipped' in result) {
    if (!reasons.includes(result.skipped)) reasons.push(result.skipped);
    return `n/a ${reasons.indexOf(result.skipped) + 1}`;
  }
  if (result?.faults.length === 0) return 'pass';
  const faults = [...new Set(result?.faults)];
  failures.push([`${language}: ${id}`, ...faults.slice(0, 12)].join('\n    '));
  return 'FAIL';
}

const head = ['Scenario', ...columns.keys()];
const rows = chosen.map(({ id }) => [id, ...[...columns].map(([name, results]) => cell(name, id, results.get(id)))]);
const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => String(row[column]).length)));
for (const row of [head, widths.map((width) => '-'.repeat(width)), ...rows]) {
  console.log(`| ${row.map((text, column) => text.padEnd(Number(widths[column]))).join(' | ')} |`);
}
for (const [index, reason] of reasons.entries()) console.log(`n/a ${index + 1}: ${reason}`);
console.log(`\n${[...failures, `${chosen.length} scenarios, ${failures.length} failures`].join('\n\n')}`);
process.exitCode = failures.length > 0 ? 1 : 0;
