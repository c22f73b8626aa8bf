// Uses the last commit as a newcomer would: a fresh clone, the tarballs with that clone gone, and git URLs.
import { execSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { root } from '../../../scripts/workspace.ts';

vi.setConfig({ testTimeout: 600_000 });
const scratch = mkdtempSync(join(tmpdir(), 'pushizo-installs-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// Without what `npm run` adds, so that nothing of the checkout is in reach.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_|VITEST|INIT_CWD)/.test(name)),
);
env.PATH = env.PATH.split(':')
  .filter((folder) => !folder.includes('node_modules'))
  .join(':');
const sh = (command, cwd, more) =>
  execSync(command, { cwd, env: { ...env, ...more }, encoding: 'utf8', stdio: 'pipe' });

const repository = join(scratch, 'pushizo.git');
const gitUrl = `git+${pathToFileURL(repository)}`;
// Pushed to a branch, as a CI checkout may be on none.
sh(`git init -q --bare -b main "${repository}" && git push -q "${repository}" HEAD:refs/heads/main`, root);

/** Starts a command that keeps running, and gives its output once it matches. */
async function serve(command, cwd, ready) {
  const child = spawn(command, { cwd, env, shell: true, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void process.kill(-child.pid));
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  await vi.waitUntil(() => ready.test(output) || child.exitCode !== null, { timeout: 400_000 });
  expect(output).toMatch(ready);
  return output;
}

function project(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  const tarball = () =>
    join(
      scratch,
      'dist',
      readdirSync(join(scratch, 'dist')).find((file) => file.startsWith(`pushizo-${name}-`)),
    );
  sh(`npm install --prefer-offline "${source ?? tarball()}"`, folder);
  return folder;
}

const [, readmeExample] = /^```ts\n(.*?)^```/ms.exec(readFileSync(join(root, 'README.md'), 'utf8'));

function sendFrom(folder, printed) {
  const variables = Object.fromEntries(
    [...printed.matchAll(/^(PUSHIZO_\w+)=(.*)$/gm)].map(([, name, value]) => [name, value]),
  );
  expect(variables.PUSHIZO_BASE_URL).toMatch(/^http:\/\/127\.0\.0\.1:/);
  writeFileSync(join(folder, 'send.mjs'), readmeExample);
  return sh('node send.mjs', folder, variables);
}

test('npm start works in a fresh clone', async () => {
  sh(`git clone -q "${repository}" clone`, scratch);
  const output = await serve('npm start -- --port 0', join(scratch, 'clone'), /still serving/);
  expect(output).toMatch(/1 message\n.*ios_push delivered/);
});

test('npm run pack writes four tarballs', () => {
  sh('npm run pack', join(scratch, 'clone'));
  renameSync(join(scratch, 'clone/dist'), join(scratch, 'dist'));
  rmSync(join(scratch, 'clone'), { recursive: true });
  expect(readdirSync(join(scratch, 'dist'))).toHaveLength(4);
});

test('the SDK, from its tarball and from a git URL, sends to the installed server', async () => {
  const server = project('server');
  const printed = await serve('npx --no -- pushizo-server dev --port 0', server, /Console:/);
  const sent = sendFrom(project('node'), printed);
  expect(sent).toMatch(/^msg_\w+ 3\n$/);
  const fromGit = project('git', gitUrl);
  expect(sendFrom(fromGit, printed)).toBe(sent);
  expect(sh(`node -p "typeof require('@pushizo/node').Pushizo"`, fromGit)).toBe('function\n');
  const [url] = /http:[\d./:]+/.exec(printed);
  for (const path of ['/console', '/console/app.js', '/docs/', '/openapi.json'])
    expect((await fetch(url + path)).status, path).toBe(200);
  const inTests =
    "const { startServer } = await import('@pushizo/server'); const s = await startServer(); console.log(await s.outbox.list()); await s.close()";
  expect(sh(`node --input-type=module -e "${inTests}"`, server)).toBe('[]\n');
});

test('the installed mock answers', async () => {
  const [url] = /http:[\d./:]+/.exec(
    await serve('npx --no -- pushizo-mock --port 0', project('mock-server'), /http:.*\n/),
  );
  const response = await fetch(`${url}/v1/apps`, { headers: { authorization: 'Bearer hs_test_any' } });
  expect((await response.json()).data[0].id).toMatch(/^app_/);
});

test('the installed contract-diff finds a break', () => {
  const folder = project('contract-diff');
  const write = (file, paths) =>
    writeFileSync(join(folder, file), JSON.stringify({ openapi: '3.1.0', info: { title: 'A', version: '1' }, paths }));
  write('base.json', { '/a': { get: { responses: { 200: { description: 'A' } } } } });
  write('revision.json', {});
  expect(sh('npx --no -- contract-diff base.json revision.json; echo "exit $?"', folder)).toMatch(/\/a.*exit 1\n$/s);
});

test('pip installs the Python SDK from a git URL', () => {
  sh(`python3 -m venv venv && venv/bin/pip install -q "${gitUrl}#subdirectory=sdks/python"`, scratch);
  expect(sh(`venv/bin/python -c "import pushizo; print(pushizo.Pushizo.__name__)"`, scratch)).toBe('Pushizo\n');
});
