import { Command } from 'commander';
import type { ServerOptions } from '../sandbox/types.ts';
import {
  databaseOption,
  logLevelOption,
  plansFrom,
  plansOption,
  portOption,
  redisOption,
  trustProxyOption,
  wholeNumber,
} from './options.ts';
import { closeOnSignal } from './signals.ts';

export const dev = new Command('dev')
  .description('run the sandbox, on loopback, with demo data')
  .addOption(portOption())
  .addOption(databaseOption('.pushizo/sandbox.db'))
  .option('--plan <code>', "the demo organization's plan (default: enterprise)")
  .option('--api-rps <number>', "requests a second for each key, in place of the plan's", wholeNumber(1, 10_000_000))
  .addOption(plansOption())
  .addOption(redisOption())
  .addOption(logLevelOption('warn'))
  .addOption(trustProxyOption())
  .option('--webhooks-loopback-only', 'send webhooks only to loopback, and resolve no name')
  .action(async ({ plans, ...options }: Omit<ServerOptions, 'plans'> & { plans?: string }) => {
    const { startSandbox } = await import('../sandbox/start.ts');
    const { url, apiKey, appId, close } = await startSandbox({ ...options, plans: await plansFrom(plans) });
    closeOnSignal(close);
    const lines = [`PUSHIZO_BASE_URL=${url}`, `PUSHIZO_API_KEY=${apiKey}`, `PUSHIZO_APP_ID=${appId}`, ''];
    console.log([...lines, `API explorer: ${url}/docs`, `Console:      ${url}/console#key=${apiKey}`].join('\n'));
  });
