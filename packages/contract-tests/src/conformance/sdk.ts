import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';

/**
 * How to build, drive and check one SDK. Commands are bash, run in the SDK's folder with the installed toolchains on
 * the PATH. `$SDK` is that folder, and `$BUILD` is an ignored folder for whatever they make.
 */
export interface Sdk {
  name: string;
  /** From the workspace root. */
  folder: string;
  /** Programs that must be on the PATH. */
  needs: string[];
  /** Builds the driver. */
  build?: string;
  /** Starts the driver. */
  driver: string;
  /** Scenarios that do not apply, by id, each with the reason. */
  skips?: Record<string, string>;
  /** Lint, types and unit tests. */
  check?: string;
  package?: {
    /** Runs in an empty folder outside the checkout: packs the SDK and installs it there. */
    install: string;
    /** Each block of the README with this tag is written to `file` in that folder, and `run` against the sandbox. */
    fence: string;
    file: string;
    run: string;
  };
  bench?: {
    /** The stock openapi-generator client to compare with. `$STOCK` is its folder. */
    stock?: { generator: string; properties?: Record<string, unknown> };
    build?: string;
    /** Starts a program that answers each `BenchCommand`, with the three `PUSHIZO_` variables set. */
    run: string;
    /** The untimed rounds, where a JIT compiler needs more than usual. */
    warmUp?: number;
    /** Programs that only load the SDK and make a client, to be timed. */
    load?: { ours: string; stock: string; nothing: string };
  };
}

export const root = join(import.meta.dirname, '../../../..');
export const tools = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'pushizo');

export interface Place {
  cwd?: string;
  env?: Record<string, string>;
}

export function start(sdk: Sdk, command: string, stdio: StdioOptions, { cwd, env }: Place = {}): ChildProcess {
  const build = join(root, '.cache/sdks', sdk.name);
  mkdirSync(build, { recursive: true });
  const path = [join(tools, 'bin'), join(tools, 'python/bin'), join(root, 'node_modules/.bin'), process.env.PATH];
  return spawn('bash', ['-euo', 'pipefail', '-c', command], {
    cwd: cwd ?? join(root, sdk.folder),
    stdio,
    env: {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('PUSHIZO_'))),
      PATH: path.join(delimiter),
      SDK: join(root, sdk.folder),
      BUILD: build,
      DOTNET_ROOT: join(tools, 'dotnet/lib/dotnet'),
      DOTNET_CLI_TELEMETRY_OPTOUT: '1',
      DOTNET_NOLOGO: '1',
      ...env,
    },
  });
}

/** Runs a command to its end. If it fails, the error has all that it printed. */
export async function run(sdk: Sdk, command: string, place?: Place): Promise<void> {
  const child = start(sdk, `exec 2>&1\n${command}`, ['ignore', 'pipe', 'inherit'], place);
  const [output, [code]] = await Promise.all([child.stdout ? text(child.stdout) : '', once(child, 'exit')]);
  if (code !== 0) throw new Error(`${sdk.name}: this failed:\n${command.trim()}\n\n${output}`);
}

export async function requireToolchain(sdk: Sdk): Promise<void> {
  for (const program of sdk.needs) {
    await run(sdk, `command -v ${program}`).catch(() => {
      throw new Error(`${sdk.name} needs \`${program}\`, which is missing. See scripts/install-toolchains.sh.`);
    });
  }
}
