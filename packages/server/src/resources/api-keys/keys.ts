import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { invalid } from '../../core/errors.ts';
import { newSecret, sha256 } from '../../core/ids.ts';
import type { OrgScope } from '../../core/scope.ts';
import type { Services } from '../../core/services.ts';
import { insert } from '../../db/insert.ts';
import { prepared } from '../../db/prepared.ts';
import type { NewRow, Row } from '../../db/schema.ts';
import { sharedRead } from '../../db/shared-read.ts';

const SHOWN_CHARACTERS = 14;

export const newKeySecret = (test: boolean): string => `hs_${test ? 'test' : 'live'}_${newSecret()}`;

/** What is kept of a secret. It is long and random, so a fast hash is enough. */
export const storedForm = (secret: string): { prefix: string; secret_hash: string } => ({
  prefix: secret.slice(0, SHOWN_CHARACTERS),
  secret_hash: sha256(secret),
});

type KeyFields = Omit<NewRow<'api_keys'>, 'id' | 'org_id' | 'prefix' | 'secret_hash' | 'created_at'>;

export async function createKey(
  { db, org, now, newId }: OrgScope,
  fields: KeyFields,
  secret = newKeySecret(fields.test),
): Promise<Row<'api_keys'> & { key: string }> {
  const row = { ...fields, ...storedForm(secret), id: newId('key'), org_id: org.id, created_at: now };
  return { ...(await insert(db, 'api_keys', row)), key: secret };
}

/** Stricter than the parser, which would read `10.1` and `010.0.0.1` as addresses that nobody meant. */
export const isAddressOrRange = (entry: string): boolean =>
  isIP(entry.split('/')[0] ?? '') !== 0 && (ipaddr.isValid(entry) || ipaddr.isValidCIDR(entry));

export function checkAllowlist(allowlist: string[]): void {
  const bad = allowlist.findIndex((entry) => !isAddressOrRange(entry));
  if (bad >= 0) throw invalid(`ip_allowlist.${bad}`, 'must be an IP address, or a range such as 10.0.0.0/8');
}

export function allowsAddress(allowlist: string[], ip: string): boolean {
  if (allowlist.length === 0) return true;
  if (!ipaddr.isValid(ip)) return false;
  const address = ipaddr.process(ip);
  return allowlist.some((entry) => {
    if (!entry.includes('/')) return ipaddr.process(entry).toString() === address.toString();
    const range = ipaddr.parseCIDR(entry);
    return range[0].kind() === address.kind() && address.match(range);
  });
}

const keyByHash = sharedRead(
  prepared((db, { hash }: { hash: string }) =>
    db.selectFrom('api_keys').selectAll().where('secret_hash', '=', hash).where('revoked_at', 'is', null),
  ),
  ({ hash }) => hash,
);

export async function findUsableKey(
  { db, clock }: Services,
  secret: string,
  ip: string,
): Promise<Row<'api_keys'> | undefined> {
  const [key] = await keyByHash(db, { hash: sha256(secret) });
  if (!key || (key.expires_at !== null && key.expires_at <= clock.now())) return undefined;
  return allowsAddress(key.ip_allowlist, ip) ? key : undefined;
}
