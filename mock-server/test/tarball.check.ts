import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import manifest from '../package.json' with { type: 'json' };

const root = join(import.meta.dirname, '../..');
const project = mkdtempSync(join(tmpdir(), 'pushizo-mock-user-'));
afterAll(() => rmSync(project, { recursive: true }));

const run = (command, args, cwd = project) => execFileSync(command, args, { cwd, encoding: 'utf8' }).trim();

it('installs alone, and works with its types', () => {
  run('npm', ['run', '--silent', 'pnpm', '--', '--dir', 'mock-server', 'pack', '--pack-destination', project], root);
  const [tarball] = readdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  run('npm', ['install', '--offline', '--no-audit', '--no-fund', `./${tarball}`]);
  expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['@pushizo']);
  expect(run(join(project, 'node_modules/.bin/pushizo-mock'), ['--version'])).toBe(manifest.version);

  writeFileSync(
    join(project, 'use.ts'),
    `import { startMock, type FaultRule } from '@pushizo/mock-server';
    // @ts-expect-error
    const misspelt: FaultRule = { operation: '*', kind: 'eror' };
    const mock = await startMock({ dynamic: true });
    mock.faults.add({ operation: '*', kind: 'gateway' });
    for (const _ of [1, 2]) console.log((await fetch(mock.url + '/healthz')).status);
    await mock.close();`,
  );
  const types = ['--typeRoots', join(root, 'node_modules/@types'), '--types', 'node'];
  run(join(root, 'node_modules/.bin/tsc'), ['use.ts', '--strict', '--module', 'nodenext', '--lib', 'es2023', ...types]);
  expect(run(process.execPath, ['use.js'])).toBe('502\n200');
});
