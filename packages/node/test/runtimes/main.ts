// Installs the packed tarball in an empty project, and uses it from each runtime against the reference server.
import { execFile, execFileSync } from 'node:child_process';
import { createHmac, generateKeyPairSync } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startServer } from '@pushizo/server';

const packageFolder = join(import.meta.dirname, '../..');
const root = join(packageFolder, '../..');
const cache = join(root, '.cache/runtimes');
const tools = [
  'bun@1.5.0',
  'deno@2.9.6',
  'workerd@1.20261217.1',
  'esbuild@0.25.10',
  'publint@0.3.25',
  '@arethetypeswrong/cli@0.18.5',
];
const nodeVersions = [20, 26];
const env = { ...process.env, DO_NOT_TRACK: '1', DENO_NO_UPDATE_CHECK: '1', NO_COLOR: '1' };

const sh = (cwd: string, file: string, ...args: string[]) =>
  execFileSync(file, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
const npmInstall = (folder: string, ...names: string[]) =>
  sh(
    folder,
    'npm',
    'install',
    '--prefix',
    folder,
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
    ...names,
  );
const tool = (name: string) => join(cache, 'node_modules/.bin', name);

function node(version: number) {
  const prefix = join(cache, `node${version}`);
  const binary = join(prefix, 'bin/node');
  if (!existsSync(binary))
    sh(cache, 'micromamba', 'create', '-qy', '-p', prefix, '-c', 'conda-forge', `nodejs=${version}`);
  return binary;
}

mkdirSync(cache, { recursive: true });
npmInstall(cache, ...tools);

const project = mkdtempSync(join(tmpdir(), 'pushizo-consumer-'));
cpSync(join(import.meta.dirname, 'consumer'), project, { recursive: true });
const [packed] = JSON.parse(sh(packageFolder, 'npm', 'pack', '--json', '--pack-destination', project));
const tarball = join(project, packed.filename);
npmInstall(project, tarball);

const exec = (file: string, ...args: string[]) =>
  promisify(execFile)(file, args, { cwd: project, env, timeout: 120_000 });

async function runScenario(transport: string, run: () => Promise<{ stdout: string; stderr: string }>) {
  const server = await startServer();
  try {
    await server.faults.add({ operation: 'notifications.create', kind: 'drop_after_commit' });
    await server.faults.add({ operation: 'templates.create', kind: 'drop_after_commit' });
    await server.faults.add({ operation: 'notifications.list', kind: 'stall' });
    const [payload, t, secret] = ['{"id":"whe_🎉","type":"user.created"}', Math.floor(Date.now() / 1000), 'whsec_1'];
    const header = `t=${t},v1=${createHmac('sha256', secret).update(`${t}.${payload}`).digest('hex')}`;
    const settings = {
      transport,
      client: { baseUrl: server.url, apiKey: server.apiKey, appId: server.appId },
      webhook: { payload, header, secret },
      privateKey: generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({
        type: 'pkcs8',
        format: 'pem',
      }),
    };
    writeFileSync(join(project, 'settings.mjs'), `export default ${JSON.stringify(settings)};`);
    const { stdout, stderr } = await run();
    if (!(stdout + stderr).includes('scenario passed')) throw new Error(`The scenario did not finish.\n${stderr}`);
  } finally {
    await server.close();
  }
}

const checks: Record<string, () => Promise<unknown>> = {
  [`${packed.unpackedSize} bytes unpacked, under 1 MB`]: async () => {
    if (packed.unpackedSize >= 1_000_000) throw new Error('The package is too large.');
  },
  publint: () => exec(tool('publint'), 'run', '--strict', tarball),
  'are-the-types-wrong': () => exec(tool('attw'), '--no-definitely-typed', tarball),
  'types, by import and by require': () =>
    exec(join(root, 'node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'node16', 'types.mts', 'types.cts'),
  ...Object.fromEntries(
    nodeVersions.flatMap((version) =>
      ['import.mjs', 'require.cjs'].map((file) => [
        `Node ${version}, ${file}`,
        () => runScenario('undici', () => exec(node(version), file)),
      ]),
    ),
  ),
  Bun: () => runScenario('fetch', () => exec(tool('bun'), 'import.mjs')),
  Deno: () => runScenario('fetch', () => exec(tool('deno'), 'run', '--allow-net=127.0.0.1', 'import.mjs')),
  workerd: () =>
    runScenario('fetch', async () => {
      const bundle = ['--bundle', '--format=esm', '--conditions=workerd', '--outfile=worker.bundle.mjs'];
      await exec(tool('esbuild'), 'worker.mjs', ...bundle);
      return exec(tool('workerd'), 'test', 'workerd.capnp');
    }),
};

for (const [name, check] of Object.entries(checks)) {
  try {
    await check();
    console.log(`ok    ${name}`);
  } catch (error) {
    console.log(`FAIL  ${name}\n${error.message}\n${error.stdout ?? ''}`);
    process.exitCode = 1;
  }
}
rmSync(project, { recursive: true });
