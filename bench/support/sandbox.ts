import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { Pushizo } from '@pushizo/node';
import { root } from './launch.ts';

export const serverCommand = join(root, 'packages/server/dist/cli.js');

const scratch = mkdtempSync(join(tmpdir(), 'pushizo-bench-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
export const newDatabase = (): string => join(mkdtempSync(join(scratch, 'db-')), 'sandbox.db');

export interface RunningSandbox {
  baseUrl: string;
  apiKey: string;
  appId: string;
  client: Pushizo;
  /** The most memory that the process has held, in MB. It needs Linux. */
  peakMegabytes(): number;
  stop(): Promise<void>;
}

/** The built `pushizo-server dev` on a durable SQLite file, without a rate limit. */
export async function launchSandbox(database = newDatabase()): Promise<RunningSandbox> {
  const args = ['dev', '--port', '0', '--database', database, '--api-rps', '10000000', '--webhooks-loopback-only'];
  const child = spawn(process.execPath, [serverCommand, ...args], { stdio: ['ignore', 'pipe', 'inherit'] });
  process.once('exit', () => child.kill());
  const printed: string[] = [];
  for await (const line of createInterface(child.stdout)) if (printed.push(line.replace(/^\w+=/, '')) === 3) break;
  const [baseUrl, apiKey, appId] = printed;
  if (!baseUrl || !apiKey || !appId) throw new Error('The sandbox did not start.');
  return {
    baseUrl,
    apiKey,
    appId,
    client: new Pushizo({ baseUrl, apiKey, appId, timeoutMs: 600_000 }),
    peakMegabytes: () => Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) / 1024,
    stop: async () => void (child.kill() && (await once(child, 'exit'))),
  };
}

export async function until(done: () => Promise<boolean>, everyMs = 5): Promise<void> {
  while (!(await done())) await sleep(everyMs);
}
