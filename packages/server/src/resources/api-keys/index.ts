import { conflict, forbidden, invalid } from '../../core/errors.ts';
import type { Resource } from '../../core/resource.ts';
import type { Scope } from '../../core/scope.ts';
import { find, select, update } from '../../core/store.ts';
import type { Row } from '../../db/schema.ts';
import { checkAllowlist, createKey, newKeySecret, storedForm } from './keys.ts';

async function findToChange(scope: Scope, id: string): Promise<Row<'api_keys'>> {
  const key = await find(scope, 'api_keys', id);
  if (scope.test && !key.test) throw forbidden('A test key cannot change a live key.');
  return key;
}

async function findUnrevoked(scope: Scope, id: string): Promise<Row<'api_keys'>> {
  const key = await findToChange(scope, id);
  if (key.revoked_at !== null) throw conflict(`The API key ${id} is revoked.`);
  return key;
}

export const apiKeys: Resource = {
  handlers: {
    'apiKeys.list': async (context) => {
      await context.services.meter.save(context.db);
      return { data: await select(context, 'api_keys').orderBy('id').execute() };
    },

    'apiKeys.create': async (context) => {
      const { environment, ip_allowlist = [], ...fields } = context.body;
      const test = environment === 'test';
      if (context.test && !test) throw forbidden('A test key can create only test keys. Send "environment": "test".');
      if (fields.expires_at && fields.expires_at <= context.now) throw invalid('expires_at', 'must be in the future');
      checkAllowlist(ip_allowlist);
      return createKey(context, { ...fields, ip_allowlist, test, app_id: context.app.id, created_by: context.key.id });
    },

    'apiKeys.update': async (context) => {
      const key = await findUnrevoked(context, context.path.key_id);
      checkAllowlist(context.body.ip_allowlist ?? []);
      return update(context, 'api_keys', key, context.body);
    },

    'apiKeys.rotate': async (context) => {
      const key = await findUnrevoked(context, context.path.key_id);
      const secret = newKeySecret(key.test);
      const rotated = await update(context, 'api_keys', key, { ...storedForm(secret), rotated_at: context.now });
      return { ...rotated, key: secret };
    },

    'apiKeys.revoke': async (context) => {
      const key = await findToChange(context, context.path.key_id);
      await update(context, 'api_keys', key, { revoked_at: key.revoked_at ?? context.now });
      return { ok: true };
    },
  },
};
