// Runs each TypeScript example in the docs as a module of its own, against a fresh sandbox.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '@pushizo/server';
import { globSync } from 'tinyglobby';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { root } from '../../scripts/workspace.ts';

const pages = globSync(['README.md', 'docs/*.md', 'mock-server/README.md', 'packages/*/README.md'], { cwd: root });
const examples = pages.flatMap((page) =>
  [...readFileSync(join(root, page), 'utf8').matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], index) => ({
    name: `${page.replaceAll('/', '-')}-${index + 1}`,
    code,
  })),
);

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test('the docs have examples', () => {
  expect(examples.map(({ name }) => name)).toContain('README.md-1');
});

test.for(examples)('$name runs', async ({ name, code }) => {
  const server = await startServer({ webhooksLoopbackOnly: true });
  onTestFinished(() => server.close());
  vi.stubEnv('PUSHIZO_BASE_URL', server.url);
  vi.stubEnv('PUSHIZO_API_KEY', server.apiKey);
  vi.stubEnv('PUSHIZO_APP_ID', server.appId);
  vi.spyOn(console, 'log').mockImplementation(() => {});
  const folder = join(root, '.cache/examples');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.ts`), code);
  await expect(import(join(folder, `${name}.ts`))).resolves.toBeDefined();
});
