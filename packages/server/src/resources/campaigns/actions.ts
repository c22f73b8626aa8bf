// What callers do to a campaign, apart from editing it.
import { isDeepStrictEqual } from 'node:util';
import type { Model } from '../../core/contract.ts';
import { conflict, invalid, notFound } from '../../core/errors.ts';
import { emit } from '../../core/events.ts';
import type { Scope } from '../../core/scope.ts';
import { find, update } from '../../core/store.ts';
import { after } from '../../core/time.ts';
import { cancelMessage, pauseMessage, resendFailed, resumeMessage } from '../notifications/control.ts';
import { isOpen } from '../notifications/progress.ts';
import { checkReady } from './message.ts';
import { nextRun } from './recurrence.ts';
import {
  awaitRun,
  awaitWinner,
  declareWinner,
  endCampaign,
  followingRun,
  isUndecided,
  messagesOf,
  planRun,
  planWinner,
  settle,
  startRun,
} from './runs.ts';
import type { Campaign } from './states.ts';
import { variantStats } from './stats.ts';

/** The part of an action that writes. What comes before it may be slow, and runs outside any transaction. */
export type Step = (scope: Scope) => Promise<Campaign>;

export const needsApproval = ({ app }: Scope): boolean => app.settings.campaignApprovalRequired === true;

/** With both `recurrence` and `send_at`, the recurrence begins at `send_at`. */
export async function firstRun({ app, now }: Scope, { send_at, recurrence }: Campaign): Promise<string> {
  if (recurrence) {
    const first = await nextRun(recurrence, app.timezone, send_at && send_at > now ? after(send_at, -1) : now);
    if (first === null) throw invalid('recurrence.until', 'leaves no run');
    return first;
  }
  if (send_at === null) throw invalid('send_at', 'is required, or else recurrence');
  if (send_at <= now) throw invalid('send_at', 'must be in the future');
  return send_at;
}

export async function scheduleNow(scope: Scope, campaign: Campaign): Promise<Campaign> {
  const type = campaign.recurrence ? 'recurring' : 'scheduled';
  const scheduled = await awaitRun(scope, { ...campaign, type }, await firstRun(scope, campaign));
  await emit(scope, 'campaign.scheduled', () => [{ campaign: scheduled, message_id: null }]);
  return scheduled;
}

async function sendNow(outside: Scope, campaign: Campaign): Promise<Step> {
  const plan = await planRun(outside, campaign);
  return (scope) => startRun(scope, { ...campaign, type: 'one_time' }, plan);
}

function requestApproval(
  campaign: Campaign,
  pending_action: Model<'CampaignPendingAction'>,
  requested_by: string,
): Step {
  return (scope) => {
    const approval = { pending_action, requested_by, requested_at: scope.now };
    return update(scope, 'campaigns', campaign, { ...campaign, status: 'draft', next_run_at: null, approval });
  };
}

export async function send(outside: Scope, seen: Campaign, by: string): Promise<Step> {
  // It would be scheduled again after the run, and so a repeat of this call would send a second time.
  if (seen.status === 'scheduled' && seen.type === 'recurring') {
    throw conflict('A recurring campaign runs by its schedule. Duplicate it to send it once now.');
  }
  const campaign = { ...seen, test: outside.test, approval: {} };
  if (!needsApproval(outside)) return sendNow(outside, campaign);
  await checkReady(outside, campaign);
  return requestApproval(campaign, 'send', by);
}

export async function schedule(
  outside: Scope,
  seen: Campaign,
  by: string,
  when: Model<'CampaignScheduleInput'>,
): Promise<Step> {
  const timing = when.send_at || when.recurrence ? { send_at: null, recurrence: null, ...when } : {};
  const campaign = { ...seen, ...timing, test: outside.test };
  if (seen.status === 'scheduled' && isDeepStrictEqual(campaign, seen)) return async () => seen;
  await checkReady(outside, campaign);
  await firstRun(outside, campaign);
  if (needsApproval(outside)) return requestApproval(campaign, 'schedule', by);
  return (scope) => scheduleNow(scope, { ...campaign, approval: {} });
}

export async function approve(outside: Scope, seen: Campaign, approved_by: string): Promise<Step> {
  const { pending_action, ...request } = seen.approval;
  if (!pending_action) throw conflict('Nothing waits for approval. Send or schedule the campaign first.');
  const campaign = { ...seen, approval: { ...request, approved_by, approved_at: outside.now } };
  if (pending_action === 'send') return sendNow(outside, campaign);
  await checkReady(outside, campaign);
  return (scope) => scheduleNow(scope, campaign);
}

export async function selectWinner(
  outside: Scope,
  campaign: Campaign,
  decided_by: string,
  variantId: string,
): Promise<Step> {
  if (!isUndecided(campaign)) {
    throw conflict(campaign.ab_test.phase ? 'The A/B test already has its winner.' : 'No A/B test is under way.');
  }
  const variant = campaign.variants.find(({ id }) => id === variantId);
  if (!variant) throw notFound(`${variantId} among this campaign's variants`);
  if (variant.is_control)
    throw invalid('variant_id', 'is the control group, which gets nothing. Cancel the campaign instead');
  const { significance } = await variantStats(outside, campaign);
  const plan = await planWinner(outside, campaign, variant.id);
  return (scope) => declareWinner(scope, campaign, { winner_variant_id: variant.id, decided_by, significance }, plan);
}

async function forOpenMessages(
  scope: Scope,
  campaign: Campaign,
  act: (scope: Scope, id: string) => Promise<unknown>,
): Promise<void> {
  if (campaign.message_id === null) return;
  for (const { id } of await messagesOf(scope, campaign, campaign.message_id)) {
    if (isOpen(await find(scope, 'messages', id))) await act(scope, id);
  }
}

export async function pause(scope: Scope, campaign: Campaign): Promise<Campaign> {
  if (campaign.status === 'paused') return campaign;
  await forOpenMessages(scope, campaign, pauseMessage);
  return update(scope, 'campaigns', campaign, { status: 'paused' });
}

export async function resume(scope: Scope, campaign: Campaign): Promise<Campaign> {
  const { type, message_id, next_run_at } = campaign;
  await awaitWinner(scope, campaign);
  if (message_id !== null) {
    await forOpenMessages(scope, campaign, resumeMessage);
    return settle(scope, await update(scope, 'campaigns', campaign, { status: 'running' }));
  }
  const missed = type === 'recurring' && (next_run_at ?? '') <= scope.now;
  const next = missed ? await followingRun(scope, campaign) : next_run_at;
  return next ? awaitRun(scope, campaign, next) : endCampaign(scope, campaign, 'completed');
}

export async function cancel(scope: Scope, campaign: Campaign): Promise<Campaign> {
  if (campaign.status === 'cancelled') return campaign;
  await forOpenMessages(scope, campaign, cancelMessage);
  const { pending_action: _, ...approval } = campaign.approval;
  return endCampaign(scope, await update(scope, 'campaigns', campaign, { approval }), 'cancelled');
}

export async function resend(scope: Scope, campaign: Campaign): Promise<Campaign> {
  const reopened: string[] = [];
  for (const { id } of await messagesOf(scope, campaign)) if ((await resendFailed(scope, id)) > 0) reopened.push(id);
  if (reopened.length === 0) return campaign;
  await awaitWinner(scope, campaign);
  const running = { status: 'running', message_id: reopened[0], error: null, completed_at: null } as const;
  return settle(scope, await update(scope, 'campaigns', campaign, running));
}
