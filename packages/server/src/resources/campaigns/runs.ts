// A run, from its start to its end. Every function here takes a locked campaign.
import { isDeepStrictEqual } from 'node:util';
import { type Job, type LeasedJob, schedule } from '../../background/jobs.ts';
import { attempt, orRefusal } from '../../core/attempt.ts';
import type { Model } from '../../core/contract.ts';
import { ApiError } from '../../core/errors.ts';
import { emit, type Listener, on } from '../../core/events.ts';
import type { Scope } from '../../core/scope.ts';
import { tryFind, update } from '../../core/store.ts';
import { after, MINUTE } from '../../core/time.ts';
import { prepared } from '../../db/prepared.ts';
import type { Row } from '../../db/schema.ts';
import { createMessage, type Plan, planMessage } from '../notifications/create.ts';
import { isOpen } from '../notifications/progress.ts';
import { checkReady, messageOf, testShare } from './message.ts';
import { nextRun } from './recurrence.ts';
import type { Campaign } from './states.ts';
import { variantStats } from './stats.ts';

const DEFAULT_EVALUATE_AFTER_MINUTES = 240;
const LEASE_MS = 5 * MINUTE;

type Progress = Pick<Row<'messages'>, 'id' | 'status' | 'error'>;

const announce = (
  scope: Scope,
  type: Model<'WebhookCampaignEventType'>,
  campaign: Campaign,
  message_id: string | null,
): Promise<void> => emit(scope, type, () => [{ campaign, message_id }]);

export const messagesOf = ({ db }: Scope, { id }: Campaign, from = ''): Promise<Progress[]> =>
  db
    .selectFrom('messages')
    .select(['id', 'status', 'error'])
    .where('campaign_id', '=', id)
    .where('id', '>=', from)
    .orderBy('id')
    .execute();

export const followingRun = ({ app, now }: Scope, { type, recurrence }: Campaign): Promise<string | null> | null =>
  type === 'recurring' && recurrence ? nextRun(recurrence, app.timezone, now) : null;

/** Counts the audience, so call it outside a transaction. */
export async function planRun(outside: Scope, campaign: Campaign, winnerId?: string): Promise<Plan> {
  await checkReady(outside, campaign);
  return planMessage({ ...outside, test: campaign.test }, messageOf(campaign, winnerId));
}

const send = (scope: Scope, { id, test }: Campaign, plan: Plan): Promise<Row<'messages'>> =>
  createMessage({ ...scope, test }, plan, {
    source: 'campaign',
    campaign_id: id,
    requested_by: { type: 'system' },
  });

export async function startRun(scope: Scope, campaign: Campaign, plan: Plan): Promise<Campaign> {
  const { now } = scope;
  const { ab_test } = campaign;
  const message = await send(scope, campaign, plan);
  const beginsTest = ab_test.enabled === true && ab_test.phase === undefined;
  const started = await update(scope, 'campaigns', campaign, {
    ...campaign,
    status: 'running',
    message_id: message.id,
    run_count: campaign.run_count + 1,
    estimated_recipients: message.pending,
    error: null,
    started_at: campaign.started_at ?? now,
    last_run_at: now,
    next_run_at: await followingRun(scope, campaign),
    ...(beginsTest && { ab_test: { ...ab_test, phase: 'testing' }, test_message_id: message.id }),
  });
  if (beginsTest) await awaitWinner(scope, started);
  await announce(scope, 'campaign.started', started, message.id);
  return started;
}

export async function awaitRun(scope: Scope, campaign: Campaign, next_run_at: string): Promise<Campaign> {
  const scheduled = await update(scope, 'campaigns', campaign, {
    ...campaign,
    status: 'scheduled',
    message_id: null,
    next_run_at,
  });
  await schedule(scope, runOnTime, { campaign_id: campaign.id, at: next_run_at }, next_run_at);
  return scheduled;
}

export async function endCampaign(
  scope: Scope,
  campaign: Campaign,
  status: 'completed' | 'failed' | 'cancelled',
  error: string | null = null,
): Promise<Campaign> {
  const changes = { status, error, message_id: null, next_run_at: null, completed_at: scope.now };
  const ended = await update(scope, 'campaigns', campaign, changes);
  if (status !== 'cancelled') await announce(scope, 'campaign.completed', ended, campaign.message_id);
  return ended;
}

/** Ends the run if its messages have ended, and no part of the audience still waits for a winner. */
export async function settle(scope: Scope, campaign: Campaign): Promise<Campaign> {
  if (campaign.status !== 'running') return campaign;
  const messages = await messagesOf(scope, campaign, campaign.message_id ?? '');
  if (messages.some(isOpen)) return campaign;
  const error = messages.find(({ status }) => status === 'failed')?.error ?? null;
  const cancelled = messages.at(-1)?.status === 'cancelled';
  const holdsBack = campaign.ab_test.phase === 'testing' && testShare(campaign) < 100;
  if (holdsBack && !cancelled && error === null) return campaign;
  // Counting from now passes over the runs that fell due meanwhile. A resend has no next run.
  const next = campaign.next_run_at && !holdsBack ? await followingRun(scope, campaign) : null;
  if (next) return awaitRun(scope, { ...campaign, error }, next);
  return endCampaign(scope, campaign, cancelled ? 'cancelled' : error === null ? 'completed' : 'failed', error);
}

/** Undefined if there is nobody left to send to. */
export const planWinner = (outside: Scope, campaign: Campaign, variantId: string): Promise<Plan> | undefined =>
  testShare(campaign) < 100 ? planRun(outside, campaign, variantId) : undefined;

export async function declareWinner(
  scope: Scope,
  campaign: Campaign,
  decision: Pick<Model<'CampaignAbTest'>, 'winner_variant_id' | 'decided_by' | 'significance'>,
  plan: Plan | undefined,
): Promise<Campaign> {
  const rest = plan && (await send(scope, campaign, plan));
  return update(scope, 'campaigns', campaign, {
    ab_test: { ...campaign.ab_test, ...decision, phase: 'winner_sent', decided_at: scope.now },
    estimated_recipients: (campaign.estimated_recipients ?? 0) + (rest?.pending ?? 0),
  });
}

/**
 * A job that prepares a send outside any transaction, and starts afresh if the campaign changes meanwhile. A refusal,
 * such as a spent quota, fails the campaign: nobody is there to correct it, and a send hours late may be worse than none.
 */
function sendingJob<Payload extends { campaign_id: string }>(
  kind: string,
  wanted: (campaign: Campaign, payload: Payload) => boolean,
  prepare: (outside: Scope, campaign: Campaign) => Promise<(scope: Scope) => Promise<unknown>>,
): LeasedJob<Payload> {
  return {
    kind,
    leaseMs: LEASE_MS,
    async prepare(outside, payload) {
      const seen = await tryFind(outside, 'campaigns', payload.campaign_id);
      if (!seen || !wanted(seen, payload)) return async () => undefined;
      const step = await orRefusal(() => prepare(outside, seen));
      return async (scope) => {
        if (!isDeepStrictEqual(await tryFind(scope, 'campaigns', seen.id), seen)) return {};
        const result = step instanceof ApiError ? step : await attempt(scope, step);
        if (result instanceof ApiError) await endCampaign(scope, seen, 'failed', `${result.code}: ${result.message}`);
        return undefined;
      };
    },
  };
}

const runOnTime: LeasedJob<{ campaign_id: string; at: string }> = sendingJob(
  'campaigns.run',
  ({ status, next_run_at }, { at }) => status === 'scheduled' && next_run_at === at,
  async (outside, campaign) => {
    const until = campaign.type === 'recurring' ? campaign.recurrence?.until : null;
    // A run that is due at `until` itself starts a moment after it.
    if (until && until < after(outside.now, -MINUTE)) return (scope) => endCampaign(scope, campaign, 'completed');
    const plan = await planRun(outside, campaign);
    return (scope) => startRun(scope, campaign, plan);
  },
);

export const isUndecided = ({ status, ab_test }: Campaign): boolean =>
  ab_test.phase === 'testing' && (status === 'running' || status === 'scheduled' || status === 'completed');

const pickWinner: LeasedJob<{ campaign_id: string; test_message_id: string }> = sendingJob(
  'campaigns.pick-winner',
  (campaign, { test_message_id }) => isUndecided(campaign) && campaign.test_message_id === test_message_id,
  async (outside, campaign) => {
    const { leader, significance } = await variantStats(outside, campaign);
    const winner_variant_id = leader ?? campaign.variants.find(({ is_control }) => !is_control)?.id ?? '';
    const plan = await planWinner(outside, campaign, winner_variant_id);
    return (scope) => declareWinner(scope, campaign, { winner_variant_id, decided_by: 'auto', significance }, plan);
  },
);

export async function awaitWinner(scope: Scope, { id, ab_test, test_message_id }: Campaign): Promise<void> {
  const { mode, evaluate_after_minutes = DEFAULT_EVALUATE_AFTER_MINUTES } = ab_test.winner ?? {};
  if (mode !== 'auto' || ab_test.phase !== 'testing' || test_message_id === null) return;
  const test = await scope.db
    .selectFrom('messages')
    .select('created_at')
    .where('id', '=', test_message_id)
    .executeTakeFirst();
  await schedule(
    scope,
    pickWinner,
    { campaign_id: id, test_message_id },
    after(test?.created_at ?? scope.now, evaluate_after_minutes * MINUTE),
  );
}

const settleSoon: Job<{ campaign_id: string }> = {
  kind: 'campaigns.settle',
  async run(scope, { campaign_id }) {
    const campaign = await tryFind(scope, 'campaigns', campaign_id);
    if (campaign) await settle(scope, campaign);
    return undefined;
  },
};

/** Leaves the work to a job, because a campaign is locked before its messages and never after. */
export function noteEndedMessages(scope: Scope, messages: { campaign_id: string | null }[]): Promise<void> {
  const ended = messages.flatMap(({ campaign_id }) => (campaign_id === null ? [] : [{ campaign_id }]));
  return schedule(scope, settleSoon, ended);
}

export const runJobs = [runOnTime, pickWinner, settleSoon];

const underWay = prepared((db, { app_id }: { app_id: string }) =>
  db.selectFrom('campaigns').select('id').where('app_id', '=', app_id).where('message_id', 'is not', null).limit(1),
);

export const runListeners: Listener[] = (['message.completed', 'message.failed'] as const).map((type) =>
  on(type, async (scope, load) => {
    if ((await underWay(scope.db, { app_id: scope.app.id })).length === 0) return;
    await noteEndedMessages(
      scope,
      (await load()).map(({ message }) => message),
    );
  }),
);
