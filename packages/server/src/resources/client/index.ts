import type { Model } from '../../core/contract.ts';
import { forbidden, invalid } from '../../core/errors.ts';
import type { Resource } from '../../core/resource.ts';
import { expire } from '../../core/retention.ts';
import { after, DAY } from '../../core/time.ts';
import { insertAll } from '../../db/insert.ts';
import type { Row } from '../../db/schema.ts';
import { noteSession } from '../analytics/retention.ts';
import { recordEvents } from '../events/record.ts';
import { inboxPage, markItem, readAll } from '../inbox/items.ts';
import { type Receipt, recordReceipt } from '../notifications/receipts.ts';
import { setPreferences, userPreferences } from '../preferences/choices.ts';
import { changeSubscription, deleteSubscriptions } from '../subscriptions/change.ts';
import { clearOwner, setOwner } from '../subscriptions/owner.ts';
import { addAliases, removeAlias } from '../users/aliases.ts';
import { findUser } from '../users/lookup.ts';
import { patchUser } from '../users/patch.ts';
import { userIdentity } from '../users/views.ts';
import { clientConfig } from './config.ts';
import { preflightRoute } from './cors.ts';
import { type ClientContext, requireIdentity } from './identity.ts';
import { provenOwner, provenSubscription, requireStrongProof } from './proof.ts';
import { register } from './register.ts';

const MAX_ERROR_CONTEXT = 4096;
const ERRORS_KEPT_MS = 7 * DAY;
const ok = { ok: true };

type OnUser = ClientContext & { path: { user_id: string } };

const clientUser = ({ id, external_id, tags }: Row<'users'>): Model<'ClientUser'> => ({
  user_id: id,
  external_id,
  tags,
});

async function verifiedUser(context: OnUser, { identity_hash }: Model<'ClientProof'>): Promise<Row<'users'>> {
  const user = await findUser(context, { label: 'hs_id', value: context.path.user_id });
  await requireIdentity(context, user.external_id, identity_hash);
  return user;
}

async function inboxOwner(context: OnUser, proof: Model<'ClientInboxProof'>): Promise<Row<'users'>> {
  const { user } = await provenOwner(context, proof.subscription_id, proof);
  if (user.id !== context.path.user_id) throw forbidden('The subscription belongs to another user.');
  await requireIdentity(context, user.external_id, proof.identity_hash);
  return user;
}

const receive = (context: ClientContext & { path: { delivery_id: string } }, receipt: Receipt): Promise<Model<'Ok'>> =>
  recordReceipt(context, context.path.delivery_id, receipt).then(() => ok);

export const client: Resource = {
  routes: preflightRoute,
  retention: [
    (scope, _cutoff, limit) => expire('client_errors', 'err')(scope, after(scope.now, -ERRORS_KEPT_MS), limit),
  ],
  handlers: {
    'client.getConfig': clientConfig,

    'client.registerSubscription': (context) => register(context, context.body),

    'client.updateSubscription': async (context) => {
      const { token, device, opted_in } = context.body;
      const { subscription, user } = await provenSubscription(context, context.path.subscription_id, context.body);
      if (token !== undefined) await requireStrongProof(context, subscription, user);
      const status = opted_in === undefined ? undefined : opted_in ? 'subscribed' : 'unsubscribed';
      return changeSubscription(
        context,
        subscription,
        { token, device, status, last_active_at: context.now },
        'user_opt_out',
      );
    },

    'client.deleteSubscription': async (context) => {
      const { subscription } = await provenSubscription(context, context.path.subscription_id, context.query);
      await deleteSubscriptions(context, [subscription]);
      return ok;
    },

    'client.login': async (context) => {
      const { external_id, identity_hash } = context.body;
      await requireIdentity(context, external_id, identity_hash);
      const { subscription, user } = await provenSubscription(context, context.path.subscription_id, context.body);
      await requireStrongProof(context, subscription, user);
      return clientUser((await setOwner(context, subscription, external_id)).user);
    },

    'client.logout': async (context) => {
      const { subscription } = await provenSubscription(context, context.path.subscription_id, context.body);
      return clientUser((await clearOwner(context, subscription)).user);
    },

    'client.updateUser': async (context) =>
      clientUser(await patchUser(context, await verifiedUser(context, context.body), context.body, 'sdk')),

    'client.addAliases': async (context) =>
      userIdentity(
        context,
        await addAliases(context, await verifiedUser(context, context.body), context.body.identity),
      ),

    'client.removeAlias': async (context) =>
      userIdentity(context, await removeAlias(context, await verifiedUser(context, context.query), context.path.label)),

    'client.recordSession': async (context) => {
      const { subscription_id, duration_seconds, app_version, sdk_version } = context.body;
      const { subscription, user } = await provenOwner(context, subscription_id, context.body);
      const device = {
        ...(app_version !== undefined && { app_version }),
        ...(sdk_version !== undefined && { sdk_version }),
      };
      await changeSubscription(context, subscription, { device, last_active_at: context.now });
      const deltas = duration_seconds === undefined ? { session_count: 1 } : { session_time: duration_seconds };
      await noteSession(context, await patchUser(context, user, { deltas }, 'sdk'));
      return ok;
    },

    'client.sendEvents': async (context) => {
      const events = [];
      for (const { token_hash, identity_hash, ...event } of context.body.events) {
        const { name, properties, value, occurred_at, subscription_id, external_id } = event;
        if (subscription_id !== undefined)
          await provenSubscription(context, subscription_id, { token_hash, identity_hash });
        if (external_id !== undefined) await requireIdentity(context, external_id, identity_hash);
        // Field by field, since the body is open and could otherwise name any `user_id`.
        events.push({ name, properties, value, occurred_at, subscription_id, external_id });
      }
      return { accepted: (await recordEvents(context, events, 'sdk')).length };
    },

    'client.deliveryReceived': (context) => receive(context, { type: 'received' }),
    'client.deliveryOpened': (context) => receive(context, { type: 'opened', button_id: context.body.button_id }),
    'client.deliveryDismissed': (context) => receive(context, { type: 'dismissed' }),

    'client.listInbox': async (context) => inboxPage(context, await inboxOwner(context, context.query), context.query),

    'client.readAllInbox': async (context) => readAll(context, await inboxOwner(context, context.body)),

    'client.readInboxItem': async (context) =>
      markItem(context, await inboxOwner(context, context.body), context.path.item_id, 'read_at'),

    'client.archiveInboxItem': async (context) => {
      await markItem(context, await inboxOwner(context, context.query), context.path.item_id, 'archived_at');
      return ok;
    },

    'client.getPreferences': async (context) =>
      userPreferences(context, (await provenOwner(context, context.query.subscription_id, context.query)).user),

    'client.setPreferences': async (context) => {
      const { user } = await provenOwner(context, context.body.subscription_id, context.body);
      return setPreferences(context, user, context.body.preferences, 'sdk');
    },

    'client.reportErrors': async ({ db, app, now, newId, body }) => {
      const rows = body.errors.map((report, index) => {
        if (JSON.stringify(report.context ?? {}).length > MAX_ERROR_CONTEXT) {
          throw invalid(`errors.${index}.context`, `must come to at most ${MAX_ERROR_CONTEXT} characters of JSON`);
        }
        return { id: newId('err'), app_id: app.id, report, created_at: now };
      });
      await insertAll(db, 'client_errors', rows);
      return { accepted: rows.length };
    },
  },
};
