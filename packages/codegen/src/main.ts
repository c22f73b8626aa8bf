// Usage: main.ts [--check] [TARGET...]. Writes the generated files or, with --check, fails if any is stale.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { globSync } from 'tinyglobby';
import type { Target } from './target.ts';

const targets: Record<string, () => Promise<{ target: Target }>> = {
  contract: () => import('./contract.ts'),
  docs: () => import('./docs.ts'),
  node: () => import('./node/index.ts'),
  dotnet: () => import('./sdks/languages/dotnet.ts'),
  python: () => import('./sdks/languages/python.ts'),
  php: () => import('./sdks/languages/php.ts'),
  go: () => import('./sdks/languages/go.ts'),
  ruby: () => import('./sdks/languages/ruby.ts'),
  java: () => import('./sdks/languages/java.ts'),
};

const root = join(import.meta.dirname, '../../..');
const { values, positionals } = parseArgs({ options: { check: { type: 'boolean' } }, allowPositionals: true });

for (const name of positionals.length > 0 ? positionals : Object.keys(targets)) {
  const load = targets[name];
  if (!load) {
    console.error(`There is no target "${name}". The targets are: ${Object.keys(targets).join(', ')}.`);
    process.exit(2);
  }
  const { target } = await load();
  const files = await target.generate();
  const stale = [...new Set([...files.keys(), ...globSync(target.owns, { cwd: root, dot: true })])].filter(
    (file) => !existsSync(join(root, file)) || readFileSync(join(root, file), 'utf8') !== files.get(file),
  );
  if (values.check && stale.length > 0) {
    console.error(`${name}: stale, so run \`npm run generate\`:\n${stale.map((file) => `  ${file}`).join('\n')}`);
    process.exitCode = 1;
    continue;
  }
  for (const file of stale) {
    const text = files.get(file);
    mkdirSync(dirname(join(root, file)), { recursive: true });
    if (text === undefined) rmSync(join(root, file));
    else writeFileSync(join(root, file), text);
  }
  console.log(`${name}: ${stale.length > 0 ? `${stale.length} files updated` : 'up to date'}`);
}
