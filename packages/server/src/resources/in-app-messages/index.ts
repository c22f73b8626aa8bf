import type { Model } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';
import { matching, page } from '../../core/paging.ts';
import type { Resource } from '../../core/resource.ts';
import type { Scope } from '../../core/scope.ts';
import { create, find, remove, select, update } from '../../core/store.ts';
import { keepTestKeysOff } from '../../core/test-keys.ts';
import { checkVariants } from '../../core/variants.ts';
import type { Row } from '../../db/schema.ts';
import { provenSubscription } from '../client/proof.ts';
import { audienceCondition, listInApp, recordInAppEvent } from './client.ts';
import { followUsers } from './views.ts';

type Message = Row<'in_app_messages'>;

const withCtr = <T extends { impressions: number; clicks: number }>(counts: T): T & { ctr: number } => ({
  ...counts,
  ctr: counts.impressions && counts.clicks / counts.impressions,
});

const withStats = (message: Message): Model<'InAppMessage'> => ({
  ...message,
  stats: withCtr(message.counts),
  variant_stats: message.variants.map(({ id }) =>
    withCtr(
      message.variant_counts.find(({ variant_id }) => variant_id === id) ?? {
        variant_id: id,
        impressions: 0,
        clicks: 0,
      },
    ),
  ),
});

/** Refuses what the schema cannot: `given` is the request, and `message` its result. */
async function checked(
  scope: Scope,
  message: Message,
  given: Model<'InAppMessageUpdateInput'>,
): Promise<Model<'InAppMessage'>> {
  const { start_at, end_at } = message;
  if (start_at && end_at && end_at <= start_at) throw invalid('end_at', 'must follow start_at');
  checkVariants(scope, given.variants ?? []);
  await audienceCondition(scope, given.audience ?? {});
  for (const [index, { display }] of [message, ...message.variants].entries()) {
    const ids = display.blocks.flatMap((block) => (block.type === 'button' ? [block.id] : []));
    const path = index === 0 ? 'display' : `variants.${index - 1}.display`;
    if (new Set(ids).size < ids.length) throw invalid(`${path}.blocks`, 'has two buttons with the same id');
  }
  return withStats(message);
}

async function changeable(context: Scope & { path: { message_id: string } }): Promise<Message> {
  const message = await find(context, 'in_app_messages', context.path.message_id);
  keepTestKeysOff(context, 'in-app message', message.status !== 'draft' && !message.test);
  return message;
}

export const inAppMessages: Resource = {
  listeners: followUsers,
  handlers: {
    'inAppMessages.list': async (context) => {
      const found = matching(select(context, 'in_app_messages'), { status: context.query.status });
      const result = await page(context, found, context.query);
      return { ...result, data: result.data.map(withStats) };
    },

    'inAppMessages.create': async (context) => {
      const message = await create(context, 'in_app_messages', 'iam', {
        priority: 0,
        variants: [],
        audience: {},
        frequency: {},
        journey_only: false,
        ...context.body,
        status: 'draft',
        test: context.test,
        counts: { impressions: 0, clicks: 0, dismissals: 0, unique_users: 0 },
        variant_counts: [],
      });
      return checked(context, message, context.body);
    },

    'inAppMessages.get': async (context) => withStats(await find(context, 'in_app_messages', context.path.message_id)),

    'inAppMessages.update': async (context) =>
      checked(context, await update(context, 'in_app_messages', await changeable(context), context.body), context.body),

    'inAppMessages.delete': async (context) => {
      const { id } = await changeable(context);
      await context.db.deleteFrom('in_app_views').where('message_id', '=', id).execute();
      return remove(context, 'in_app_messages', id);
    },

    'inAppMessages.setStatus': async (context) => {
      const changes = { status: context.body.status, test: context.test };
      const message = await update(context, 'in_app_messages', await changeable(context), changes);
      if (message.status === 'active') await audienceCondition(context, message.audience);
      return withStats(message);
    },

    'client.listInApp': async (context) => {
      const { subscription } = await provenSubscription(context, context.query.subscription_id, {
        token_hash: context.query.token_hash,
      });
      return listInApp(context, subscription);
    },

    'client.recordInAppEvent': async (context) => {
      const { subscription } = await provenSubscription(context, context.body.subscription_id, {
        token_hash: context.body.token_hash,
      });
      await recordInAppEvent(context, subscription, context.path.message_id, context.body);
      return { ok: true };
    },
  },
};
