// Usage: all.ts [NAME...]. Runs every benchmark in this folder, or those named, one after another.
import { readdirSync } from 'node:fs';
import { succeeds } from '../scripts/workspace.ts';

const all = readdirSync(import.meta.dirname).flatMap((file) => /^(?!all\.)(.+)\.ts$/.exec(file)?.[1] ?? []);
const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : all) {
  console.log(`\n## ${name}\n`);
  if (!all.includes(name)) console.error(`There is no such benchmark. They are: ${all.join(', ')}.`);
  if (!all.includes(name) || !succeeds(`tsx bench/${name}.ts`)) process.exitCode = 1;
}
