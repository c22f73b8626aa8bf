#!/usr/bin/env node
import { Command, InvalidArgumentError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import type { ListenOptions } from './listen.ts';
import { type MockOptions, startMock } from './mock.ts';
import { startProxy } from './proxy.ts';

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 0 to 65535.');
}

function onStop(stop: () => Promise<void>): void {
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);
}

async function runMock(options: MockOptions): Promise<void> {
  const mock = await startMock(options);
  onStop(mock.close);
  console.log(`PUSHIZO_BASE_URL=${mock.url}`);
}

async function runProxy(url: string, options: ListenOptions): Promise<void> {
  const proxy = await startProxy(url, {
    ...options,
    onDeparture({ method, path, status, message }) {
      process.exitCode = 1;
      console.log(`${method} ${path} ${status}: ${message}`);
    },
  });
  onStop(async () => {
    await proxy.close();
    console.log(`Departures from the contract: ${proxy.departures.length}`);
  });
  console.log(`PUSHIZO_BASE_URL=${proxy.url}`);
}

const program = new Command('pushizo-mock')
  .description('A stateless mock of the Pushizo API. It takes any API key.')
  .version(manifest.version)
  .configureHelp({ showGlobalOptions: true })
  .option('-p, --port <number>', 'the port; 0 takes a free one', parsePort, 4010)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .option('-d, --dynamic', "answer with generated data rather than the contract's examples")
  .action(runMock);

program
  .command('proxy')
  .description('pass requests on to a server, and print where it departs from the contract')
  .argument('<url>', "the server's base URL")
  .action((url: string) => runProxy(url, program.opts()));

await program.parseAsync().catch((error: NodeJS.ErrnoException) => {
  const inUse = `port ${program.opts().port} is in use. Choose another with --port, or --port 0 for a free one.`;
  program.error(`error: ${error.code === 'EADDRINUSE' ? inUse : error.message}`);
});
