import { Command } from 'commander';
import type { ServerOptions } from '../sandbox/start.ts';
import { databaseOption, portOption, wholeNumber } from './options.ts';
import { closeOnSignal } from './signals.ts';

export const dev = new Command('dev')
  .description('run the sandbox, on loopback, with demo data')
  .addOption(portOption())
  .addOption(databaseOption('.pushizo/sandbox.db'))
  .option('--plan <code>', "the demo organization's plan (default: enterprise)")
  .option('--api-rps <number>', "requests a second for each key, in place of the plan's", wholeNumber(1, 10_000_000))
  .action(async (options: ServerOptions) => {
    const { startSandbox } = await import('../sandbox/start.ts');
    const { url, apiKey, appId, close } = await startSandbox(options);
    closeOnSignal(close);
    console.log(
      `PUSHIZO_BASE_URL=${url}\nPUSHIZO_API_KEY=${apiKey}\nPUSHIZO_APP_ID=${appId}\n\nAPI explorer: ${url}/docs`,
    );
  });
