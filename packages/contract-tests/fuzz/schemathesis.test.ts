// Generated requests, valid and not, must get no 5xx and no answer that the contract does not describe.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { operations } from '@pushizo/openapi';
import { expect, onTestFinished, test } from 'vitest';
import { tools } from '../src/conformance/sdk.ts';
import { openStage } from '../test/server/stage.ts';
import { furnish } from '../test/server/tenant.ts';
import { configure } from './configuration.ts';

const VERSION = '4.32.5';
/** SCHEMATHESIS_ARGS replaces these, for a deeper run. */
const SHORT_RUN = '--seed 1 --phases examples,fuzzing --max-examples 5';

async function run(command, args, options = {}) {
  const child = spawn(command, args, { stdio: ['ignore', 'inherit', 'inherit'], ...options });
  onTestFinished(() => void child.kill());
  return (await once(child, 'close'))[0];
}

async function install() {
  const venv = join(tools, `schemathesis-${VERSION}`);
  const program = join(venv, 'bin/schemathesis');
  if (existsSync(program)) return program;
  expect(await run('python3', ['-m', 'venv', venv]), 'python3 -m venv').toBe(0);
  expect(await run(join(venv, 'bin/pip'), ['install', '--quiet', `schemathesis==${VERSION}`]), 'pip').toBe(0);
  return program;
}

/** The operations whose rules never ran. A conflict counts as reached, since it is about something that was found. */
function unreached(har) {
  const reached = har.log.entries.filter(
    ({ response: { status } }) => (status >= 200 && status < 300) || status === 409,
  );
  return operations.filter(({ method, path }) => {
    const pattern = new RegExp(`^${path.replaceAll(/\{\w+\}/g, '[^/]+')}$`);
    return !reached.some(({ request }) => request.method === method && pattern.test(new URL(request.url).pathname));
  });
}

test('Schemathesis reaches every operation, and finds no fault', { timeout: 3_600_000 }, async () => {
  const program = await install();
  const stage = await openStage();
  const cwd = mkdtempSync(join(tmpdir(), 'pushizo-fuzz-'));
  onTestFinished(() => stage.close().finally(() => rmSync(cwd, { recursive: true })));
  const { contract, toml } = configure(
    await furnish(stage, stage.apiKey, 'main'),
    await furnish(stage, stage.apiKey, 'spare'),
  );
  writeFileSync(join(cwd, 'openapi.json'), JSON.stringify(contract));
  writeFileSync(join(cwd, 'schemathesis.toml'), toml);

  const args = [
    ['run', 'openapi.json', '--url', stage.url, '--header', `Authorization: Bearer ${stage.apiKey}`],
    ['--max-redirects', '0', '--request-timeout', '60', '--generation-database', 'none', '--no-shrink'],
    // These judge the speed of generation, which depends on the machine's load.
    ['--suppress-health-check', 'all', '--warnings', 'off', '--report-har-path', 'calls.har'],
    (process.env.SCHEMATHESIS_ARGS ?? SHORT_RUN).split(/\s+/),
  ];
  // The bare environment has no proxy for requests to go through.
  expect(await run(program, args.flat(), { cwd, env: { LANG: 'C.UTF-8' } }), 'the exit code').toBe(0);
  expect(unreached(JSON.parse(readFileSync(join(cwd, 'calls.har'), 'utf8'))).map(({ id }) => id)).toEqual([]);
});
