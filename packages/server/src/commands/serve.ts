import { isIPv6 } from 'node:net';
import { Command, InvalidArgumentError, Option } from 'commander';
import { hostOf } from '../resources/webhooks/targets.ts';
import type { ServeOptions } from '../serve.ts';
import {
  listOf,
  logLevelOption,
  plansFrom,
  plansOption,
  portOption,
  realDatabaseOption,
  redisOption,
  trustProxyOption,
} from './options.ts';
import { closeOnSignal } from './signals.ts';

type Flags = Omit<ServeOptions, 'plans'> & { plans?: string; webhookAllowHost?: string[] };

function hostName(item: string): string {
  if (isIPv6(item)) return hostOf(new URL(`http://[${item}]`));
  if (!/[/:@*?#]/.test(item) && URL.canParse(`http://${item}`)) return hostOf(new URL(`http://${item}`));
  throw new InvalidArgumentError(`"${item}" is not a host name or an IP address. Leave out the scheme and the port.`);
}

export const serve = new Command('serve')
  .description('run the server, without demo data or sandbox controls')
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .addOption(portOption())
  .addOption(realDatabaseOption())
  .addOption(redisOption().env('PUSHIZO_REDIS'))
  .addOption(logLevelOption('info'))
  .addOption(plansOption())
  .addOption(trustProxyOption())
  .addOption(
    new Option('--webhook-allow-host <hosts>', 'hosts that webhooks may go to although their address is private')
      .env('PUSHIZO_WEBHOOK_ALLOW_HOSTS')
      .argParser(listOf(hostName)),
  )
  .addHelpText(
    'after',
    '\nPUSHIZO_SECRET_KEY encrypts stored secrets. With SQLite, the default is a file beside the database.',
  )
  .action(async ({ plans, webhookAllowHost: webhookAllowedHosts, ...flags }: Flags) => {
    const { startServing } = await import('../serve.ts');
    const { url, close } = await startServing({ ...flags, webhookAllowedHosts, plans: await plansFrom(plans) });
    closeOnSignal(close);
    console.log(`PUSHIZO_BASE_URL=${url}`);
  });
