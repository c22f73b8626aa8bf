import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { isPostgresUrl } from '../db/open.ts';
import { newKeySecret } from '../resources/api-keys/keys.ts';

const keyFile = (database: string): string | undefined => (isPostgresUrl(database) ? undefined : `${database}.key`);

/** The database holds only the key's hash, so the key is kept in a private file beside it. */
export function demoKeyFor(database: string): string {
  const file = keyFile(database);
  return (file && existsSync(file) && readFileSync(file, 'utf8').trim()) || newKeySecret(false);
}

export function keepDemoKey(database: string, key: string): void {
  const file = keyFile(database);
  if (file) writeFileSync(file, `${key}\n`, { mode: 0o600 });
}
