import { InvalidArgumentError, Option } from 'commander';
import type { LogLevel } from '../core/log.ts';
import { defaultPlans, type Plans } from '../core/plans.ts';
import { isAddressOrRange } from '../resources/api-keys/keys.ts';

export const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };

export const portOption = (): Option =>
  new Option('--port <number>', 'the port; 0 takes a free one')
    .env('PORT')
    .default(4000)
    .argParser(wholeNumber(0, 65_535));

export const databaseOption = (fallback: string): Option =>
  new Option('--database <location>', 'a SQLite path or a PostgreSQL URL').default(fallback);

/** The database of `serve` and the admin commands. In the environment, a password stays out of the process list. */
export const realDatabaseOption = (): Option => databaseOption('.pushizo/pushizo.db').env('PUSHIZO_DATABASE');

/** The URL is checked later, since the error for an option's value would repeat its password. */
export const redisOption = (): Option => new Option('--redis <url>', 'a Redis, to share rate limits between replicas');

export const logLevelOption = (fallback: LogLevel): Option =>
  new Option('--log-level <level>', 'of the JSON log on standard error; info has a line for each request')
    .choices(['debug', 'info', 'warn', 'error', 'silent'] satisfies LogLevel[])
    .env('PUSHIZO_LOG_LEVEL')
    .default(fallback);

export const plansOption = (): Option =>
  new Option('--plans <file>', 'a JSON or YAML file that changes plans or adds some').env('PUSHIZO_PLANS');

export const plansFrom = async (file: string | undefined): Promise<Plans> =>
  file ? (await import('../core/plans-file.ts')).readPlans(file) : defaultPlans;

/** Parses an option that may be repeated, or hold several values with commas between. */
export const listOf =
  (read: (item: string) => string = (item) => item) =>
  (text: string, earlier: string[] = []): string[] => [
    ...earlier,
    ...text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(read),
  ];

export function addressOrRange(item: string): string {
  if (isAddressOrRange(item)) return item;
  throw new InvalidArgumentError(`"${item}" is not an IP address, or a range such as 10.0.0.0/8.`);
}

export const trustProxyOption = (): Option =>
  new Option('--trust-proxy <addresses>', 'the addresses or ranges of the proxies whose X-Forwarded-For counts')
    .env('TRUST_PROXY')
    .argParser(listOf(addressOrRange));
