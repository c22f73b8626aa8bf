import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { Model } from '../../core/contract.ts';
import { conflict } from '../../core/errors.ts';
import { matching, page } from '../../core/paging.ts';
import type { Resource } from '../../core/resource.ts';
import type { Scope } from '../../core/scope.ts';
import { find, remove, select } from '../../core/store.ts';
import { containsText, jsonListHas, jsonText } from '../../db/expressions.ts';
import type { Context, StagedHandler } from '../../http/handler.ts';
import { approve, cancel, pause, resend, resume, type Step, schedule, selectWinner, send } from './actions.ts';
import { createCampaign, duplicateCampaign, editCampaign } from './edit.ts';
import { runJobs, runListeners } from './runs.ts';
import { type Action, type Campaign, campaignFor } from './states.ts';
import { campaignMessages, campaignStats, campaignView, campaignViews, variantStats } from './stats.ts';

type AtCampaign = Scope & { path: { campaign_id: string } };
type Sending = `campaigns.${'send' | 'schedule' | 'approve' | 'selectWinner'}`;

const campaignOf = (context: AtCampaign): Promise<Campaign> => find(context, 'campaigns', context.path.campaign_id);

const acting =
  (action: Action, act: (scope: Scope, campaign: Campaign) => Promise<Campaign>) =>
  async (context: AtCampaign): Promise<Model<'Campaign'>> =>
    campaignView(context, await act(context, await campaignFor(context, context.path.campaign_id, action)));

/** Prepares an action outside any transaction, and carries it out only on the very campaign that it was prepared for. */
function preparing<Id extends Sending>(
  action: Action,
  prepare: (context: Context<Id>, seen: Campaign) => Promise<Step>,
): StagedHandler<Id> {
  return {
    async staged(context, commit) {
      const { path } = context as Context<Sending>;
      const seen = await campaignFor(context as Context<Sending>, path.campaign_id, action);
      const step = await prepare(context, seen);
      const last = acting(action, (scope, campaign) => {
        if (!isDeepStrictEqual(campaign, seen)) throw conflict('Another request changed the campaign meanwhile.');
        return step(scope);
      });
      return commit(last as never);
    },
  };
}

export const campaigns: Resource = {
  jobs: runJobs,
  listeners: runListeners,
  handlers: {
    'campaigns.list': async (context) => {
      const { q, status, type, channel, label } = context.query;
      let found = matching(select(context, 'campaigns'), { status, type });
      if (q !== undefined) found = found.where(containsText('name', q));
      if (label !== undefined) found = found.where(jsonListHas(context.db, 'labels', label));
      if (channel !== undefined) {
        // An audience without channels uses them all.
        const channels = jsonText(context.db, 'audience', 'channels');
        found = found.where(sql<boolean>`(${channels} is null or ${channels} like ${`%"${channel}"%`})`);
      }
      const result = await page(context, found, context.query);
      return { ...result, data: await campaignViews(context, result.data) };
    },

    'campaigns.create': async (context) =>
      campaignView(context, await createCampaign(context, context.body, context.key.id)),

    'campaigns.get': async (context) => campaignView(context, await campaignOf(context)),

    'campaigns.update': (context) =>
      acting('update', (scope, campaign) => editCampaign(scope, campaign, context.body))(context),

    'campaigns.delete': async (context) => {
      const { id } = await cancel(context, await campaignFor(context, context.path.campaign_id, 'delete'));
      return remove(context, 'campaigns', id);
    },

    'campaigns.duplicate': async (context) =>
      campaignView(context, await duplicateCampaign(context, await campaignOf(context), context.key.id)),

    'campaigns.send': preparing<'campaigns.send'>('send', (context, seen) => send(context, seen, context.key.id)),
    'campaigns.approve': preparing<'campaigns.approve'>('approve', (context, seen) =>
      approve(context, seen, context.key.id),
    ),
    'campaigns.schedule': preparing<'campaigns.schedule'>('schedule', (context, seen) =>
      schedule(context, seen, context.key.id, context.body),
    ),
    'campaigns.selectWinner': preparing<'campaigns.selectWinner'>('pick the winner of', (context, seen) =>
      selectWinner(context, seen, context.key.id, context.body.variant_id),
    ),

    'campaigns.pause': acting('pause', pause),
    'campaigns.resume': acting('resume', resume),
    'campaigns.cancel': acting('cancel', cancel),
    'campaigns.resendFailed': acting('resend', resend),

    'campaigns.stats': async (context) => campaignStats(context, await campaignOf(context)),

    'campaigns.variantStats': async (context) => variantStats(context, await campaignOf(context)),

    'campaigns.deliveries': async (context) => {
      const filters = { campaign_id: (await campaignOf(context)).id, status: context.query.status };
      return page(context, matching(context.db.selectFrom('deliveries').selectAll(), filters), context.query);
    },

    'campaigns.messages': async (context) => ({
      data: await campaignMessages(context, await campaignOf(context)),
      next_cursor: null,
      has_more: false,
    }),
  },
};
