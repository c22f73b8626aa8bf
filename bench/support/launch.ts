import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { installPeers } from './peers.ts';

export const root = join(import.meta.dirname, '../..');

export interface Launched {
  url: string;
  stop(): Promise<void>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Runs `node ...args --port N` as a process of its own, and returns once it listens. */
export async function launch(...args: string[]): Promise<Launched> {
  const port = await freePort();
  const child = spawn(process.execPath, [...args, '--port', String(port)], { stdio: ['ignore', 'ignore', 'inherit'] });
  const kill = (): boolean => child.kill();
  process.once('exit', kill);
  const exited = once(child, 'exit').finally(() => process.off('exit', kill));
  while (!(await isListening(port))) {
    if (child.exitCode !== null || child.signalCode) throw new Error(`${args.join(' ')} ended before it listened.`);
    await sleep(5);
  }
  return {
    url: `http://127.0.0.1:${port}`,
    async stop() {
      kill();
      await exited;
    },
  };
}

/** Installs Prism, if need be, and gives its command. Later releases of its parts bring in a telemetry package. */
export function installPrism(): string {
  const folder = installPeers({
    '@stoplight/prism-cli': '5.14.2',
    '@stoplight/prism-core': '5.8.0',
    '@stoplight/prism-http': '5.12.0',
    '@stoplight/prism-http-server': '5.12.2',
  });
  return join(folder, 'node_modules/@stoplight/prism-cli/dist/index.js');
}

/** Stock `prism mock` on the contract, with its log off, which is when it is fastest. */
export const launchPrism = (): Promise<Launched> =>
  launch(installPrism(), 'mock', join(root, 'api/openapi.yaml'), '--verboseLevel', 'silent');
