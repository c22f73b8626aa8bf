import { Command, InvalidArgumentError } from 'commander';
import type { Model } from '../../core/contract.ts';
import { SetupError } from '../../core/errors.ts';
import { after, DAY } from '../../core/time.ts';
import { updateEach } from '../../db/update.ts';
import { createKey } from '../../resources/api-keys/keys.ts';
import { addressOrRange, listOf, wholeNumber } from '../options.ts';
import { audit, inOrganization, subcommand, tabulate, valuesOf } from './shared.ts';

function scopeName(item: string): string {
  if (valuesOf('Scope').includes(item)) return item;
  throw new InvalidArgumentError(`The scopes are: ${valuesOf('Scope').join(', ')}.`);
}

export const key = new Command('key').description('create organization-wide API keys, and list or revoke any key');

inOrganization<{ name: string; scopes?: Model<'Scope'>[]; test?: true; days?: number; allowIp?: string[] }>(
  subcommand(key, 'create <org>', 'create an organization-wide key, and show its secret this once')
    .option('--name <name>', 'what the key is for', 'Organization key')
    .option('--scopes <scopes>', 'its scopes, with commas between (default: admin)', listOf(scopeName))
    .option('--test', 'make it a test key')
    .option('--days <number>', 'let it expire after this many days', wholeNumber(1, 36_500))
    .option('--allow-ip <addresses>', 'the addresses or ranges that may use it', listOf(addressOrRange)),
  async (scope, _args, { name, scopes = ['admin'], test = false, days, allowIp }) => {
    if (scopes.length === 0 || allowIp?.length === 0) throw new SetupError('--scopes and --allow-ip cannot be empty.');
    const expires_at = days === undefined ? null : after(scope.now, days * DAY);
    const made = await createKey(scope, { name, scopes, test, expires_at, ip_allowlist: allowIp ?? [] });
    await audit(scope, 'api_key.create', made.id, { name, scopes });
    return [`PUSHIZO_API_KEY=${made.key}`];
  },
);

inOrganization(
  subcommand(key, 'list <org>', "list the organization's keys and its apps' keys"),
  async ({ db, org }) => {
    const keys = await db.selectFrom('api_keys').selectAll().where('org_id', '=', org.id).orderBy('id').execute();
    return tabulate(keys, ['id', 'prefix', 'name', 'app_id', 'scopes', 'last_used_at', 'expires_at', 'revoked_at']);
  },
);

inOrganization(subcommand(key, 'revoke <org> <key-id>', 'stop a key for good'), async (scope, [id = '']) => {
  const { db, org, now } = scope;
  const found = await db
    .selectFrom('api_keys')
    .selectAll()
    .where('org_id', '=', org.id)
    .where('id', '=', id)
    .executeTakeFirst();
  if (!found) throw new SetupError(`${org.slug} has no key with that id. "key list" shows the ids.`);
  await updateEach(db, 'api_keys', [[id, { revoked_at: found.revoked_at ?? now }]]);
  await audit(scope, 'api_key.revoke', id, {}, found.app_id);
  return [`Revoked ${id}.`];
});
