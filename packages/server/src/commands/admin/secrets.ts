import { Command } from 'commander';
import { SetupError } from '../../core/errors.ts';
import { newSecret } from '../../core/ids.ts';
import { loadApp, orgScope } from '../../core/scope.ts';
import { updateEach } from '../../db/update.ts';
import { audit, inDatabase, subcommand } from './shared.ts';

export const secrets = new Command('secrets').description(
  "show an app's sdk_secret, or start over after losing the key",
);

inDatabase<{ rotate?: true }>(
  subcommand(secrets, 'sdk <app-id>', "show the app's sdk_secret, from which identity_hash is made").option(
    '--rotate',
    'replace it first; hashes made with the old one stop working',
  ),
  async (services, db, [id = ''], { rotate }) => {
    const app = await loadApp(db, id);
    if (!app) throw new SetupError(`There is no app ${id}.`);
    const sdk_secret = rotate ? newSecret() : app.sdk_secret;
    if (rotate) await updateEach(db, 'apps', [[id, { sdk_secret }]]);
    await audit(
      await orgScope(services, db, app.org_id, false),
      `app.${rotate ? 'rotate' : 'show'}_sdk_secret`,
      id,
      {},
      id,
    );
    return [`PUSHIZO_SDK_SECRET=${sdk_secret}`];
  },
);

inDatabase(
  subcommand(
    secrets,
    'reset',
    'when the key that encrypts secrets is lost: delete every channel and webhook, so that a new key can be used',
  ).requiredOption('--yes', 'confirm the deletion'),
  async (services, db) => {
    for (const table of ['channels', 'webhooks', 'webhook_deliveries'] as const) await db.deleteFrom(table).execute();
    await db.deleteFrom('settings').where('name', '=', 'vault_check').execute();
    for (const { id } of await db.selectFrom('organizations').select('id').execute())
      await audit(await orgScope(services, db, id, false), 'organization.reset_secrets', id);
    return ['Deleted every channel and webhook. Start the server with the new key, and set them up again.'];
  },
);
