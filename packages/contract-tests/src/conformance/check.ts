// Usage: check.ts [LANGUAGE...]. Runs each SDK's linters and unit tests, then its README on its installed package.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '@pushizo/server';
import { chooseSdks } from './languages/index.ts';
import { requireToolchain, root, run, type Sdk } from './sdk.ts';

async function runReadme(sdk: Sdk, { install, fence, file, run: command }: NonNullable<Sdk['package']>): Promise<void> {
  const readme = readFileSync(join(root, sdk.folder, 'README.md'), 'utf8');
  const examples = [...readme.matchAll(new RegExp(`^\`\`\`${fence}\\n(.*?)^\`\`\`$`, 'gms'))].map(([, code]) => code);
  if (examples.length === 0) throw new Error(`The README has no ${fence} example.`);
  const cwd = mkdtempSync(join(tmpdir(), `pushizo-${sdk.name}-`));
  const failures: string[] = [];
  try {
    await run(sdk, install, { cwd });
    for (const example of examples) {
      writeFileSync(join(cwd, file), String(example));
      const server = await startServer();
      const env = { PUSHIZO_BASE_URL: server.url, PUSHIZO_API_KEY: server.apiKey, PUSHIZO_APP_ID: server.appId };
      await run(sdk, command, { cwd, env }).catch((error) => failures.push(`${error.message}\n${example}`));
      await server.close();
    }
  } finally {
    rmSync(cwd, { recursive: true });
  }
  if (failures.length > 0) throw new Error(failures.join('\n'));
}

async function report(name: string, work: () => Promise<void>): Promise<void> {
  const started = performance.now();
  try {
    await work();
    console.log(`${name}: passed in ${Math.round((performance.now() - started) / 1000)} s`);
  } catch (error) {
    console.log(`${name}: FAILED\n${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}

for (const sdk of chooseSdks(process.argv.slice(2))) {
  const { check, package: packed } = sdk;
  await requireToolchain(sdk);
  if (check) await report(`${sdk.name}, lint, types and tests`, () => run(sdk, check));
  if (packed) await report(`${sdk.name}, the README on the installed package`, () => runReadme(sdk, packed));
}
