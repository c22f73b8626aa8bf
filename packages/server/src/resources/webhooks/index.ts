import { schedule, type TransactionalJob } from '../../background/jobs.ts';
import type { Model } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';
import { matching, page } from '../../core/paging.ts';
import type { Resource } from '../../core/resource.ts';
import { expire } from '../../core/retention.ts';
import type { Scope } from '../../core/scope.ts';
import { create, find, remove, select, update } from '../../core/store.ts';
import { after, DAY } from '../../core/time.ts';
import { insert } from '../../db/insert.ts';
import type { Row } from '../../db/schema.ts';
import { updateEach } from '../../db/update.ts';
import { healthAfter, progressAfter, send } from './attempt.ts';
import { webhookDispatcher } from './dispatch.ts';
import { changeWebhooks, type Event, enqueue, newEvent } from './enqueue.ts';
import { checkHeaders, newSigningSecret, secretsOf, storedSecrets } from './secrets.ts';
import { checkUrl } from './targets.ts';

const MAX_WEBHOOKS = 50;
const OLD_SECRET_KEPT_MS = DAY;
const PURGE_BATCH = 2000;

const purgeDeliveries: TransactionalJob<{ id: string }> = {
  kind: 'webhooks.purge',
  async run({ db }, { id }) {
    const some = db.selectFrom('webhook_deliveries').select('id').where('endpoint_id', '=', id).limit(PURGE_BATCH);
    const { numDeletedRows } = await db.deleteFrom('webhook_deliveries').where('id', 'in', some).executeTakeFirst();
    return numDeletedRows > 0 ? {} : undefined;
  },
};

/** Sends an event at once, without retries. Gives the step that records it. */
async function sendNow(
  outside: Scope,
  webhook: Row<'webhooks'>,
  { event_id, event_type, subject_id, body }: Event,
  replay_of: string | null,
): Promise<(scope: Scope) => Promise<Model<'WebhookDeliveryDetail'>>> {
  const outcome = await send(outside.services, webhook, event_id, [body]);
  return async (scope) => {
    const health = healthAfter(await find(scope, 'webhooks', webhook.id), outcome, scope.now);
    await updateEach(scope.db, 'webhooks', [[webhook.id, health]]);
    const fields = { event_id, event_type, subject_id, body, replay_of, endpoint_id: webhook.id };
    const progress = progressAfter(1, outcome, scope.now, []);
    return {
      ...(await create(scope, 'webhook_deliveries', 'whd', { ...fields, ...progress })),
      payload: JSON.parse(body),
    };
  };
}

function switched(webhook: Row<'webhooks'>, wanted: Model<'WebhookSwitch'> | undefined): Partial<Row<'webhooks'>> {
  if (wanted === undefined || (wanted === 'disabled') === (webhook.status === 'disabled')) return {};
  if (wanted === 'disabled') return { status: wanted, disabled_reason: 'It was switched off through the API.' };
  return { status: wanted, disabled_reason: null, failure_count: 0, failing_since: null };
}

export const webhooks: Resource = {
  listeners: [enqueue],
  tasks: [webhookDispatcher],
  jobs: [purgeDeliveries],
  retention: [expire('webhook_deliveries', 'whd')],
  handlers: {
    'webhooks.list': async (context) => ({ data: await select(context, 'webhooks').orderBy('id').execute() }),

    'webhooks.get': (context) => find(context, 'webhooks', context.path.webhook_id),

    'webhooks.create': (context) =>
      changeWebhooks(context, async () => {
        const { services, db, app, now, newId } = context;
        const { headers = {}, event_filters = {}, batch = false, events, ...fields } = context.body;
        checkUrl(services.settings, fields.url);
        checkHeaders(headers);
        if ((await select(context, 'webhooks').execute()).length >= MAX_WEBHOOKS)
          throw invalid('url', `cannot be added: an app has at most ${MAX_WEBHOOKS} webhooks`);
        const [id, secret] = [newId('whk'), newSigningSecret()];
        const webhook = await insert(db, 'webhooks', {
          ...fields,
          ...storedSecrets(services, id, { current: secret, headers }),
          id,
          app_id: app.id,
          events: [...new Set(events)],
          event_filters,
          batch,
          status: 'active',
          failure_count: 0,
          created_at: now,
          updated_at: now,
        });
        return { ...webhook, secret };
      }),

    'webhooks.update': (context) =>
      changeWebhooks(context, async () => {
        const { services, path, body } = context;
        const { headers, status, events, ...fields } = body;
        const webhook = await find(context, 'webhooks', path.webhook_id);
        if (fields.url !== undefined) checkUrl(services.settings, fields.url);
        checkHeaders(headers ?? {});
        return update(context, 'webhooks', webhook, {
          ...fields,
          ...switched(webhook, status),
          ...(headers !== undefined &&
            storedSecrets(services, webhook.id, { ...secretsOf(services, webhook), headers: headers ?? {} })),
          events: events && [...new Set(events)],
        });
      }),

    'webhooks.delete': (context) =>
      changeWebhooks(context, async () => {
        await schedule(context, purgeDeliveries, { id: context.path.webhook_id });
        return remove(context, 'webhooks', context.path.webhook_id);
      }),

    'webhooks.rotateSecret': async (context) => {
      const { services, path, now } = context;
      const webhook = await find(context, 'webhooks', path.webhook_id);
      const { current: previous, headers } = secretsOf(services, webhook);
      const secret = newSigningSecret();
      const rotated = await update(context, 'webhooks', webhook, {
        ...storedSecrets(services, webhook.id, { current: secret, previous, headers }),
        previous_secret_expires_at: after(now, OLD_SECRET_KEPT_MS),
      });
      return { ...rotated, secret };
    },

    'webhooks.deliveries': async (context) => {
      const { id } = await find(context, 'webhooks', context.path.webhook_id);
      const { status, event_type } = context.query;
      const all = context.db.selectFrom('webhook_deliveries').selectAll().where('endpoint_id', '=', id);
      return page(context, matching(all, { status, event_type }), context.query);
    },

    'webhooks.test': {
      async staged(context, commit) {
        const webhook = await find(context, 'webhooks', context.path.webhook_id);
        const event = newEvent(context, 'webhook.test', { webhook_id: webhook.id });
        return commit(await sendNow(context, webhook, event, null));
      },
    },

    'webhooks.replay': {
      async staged(context, commit) {
        const delivery = await find(context, 'webhook_deliveries', context.path.delivery_id);
        const webhook = await find(context, 'webhooks', delivery.endpoint_id);
        return commit(await sendNow(context, webhook, delivery, delivery.id));
      },
    },
  },
};
