import { InvalidArgumentError, Option } from 'commander';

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
