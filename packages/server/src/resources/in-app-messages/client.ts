// What a device may show, and what it reports back.
import { orRefusal } from '../../core/attempt.ts';
import type { Model } from '../../core/contract.ts';
import { ApiError, invalid } from '../../core/errors.ts';
import { emit } from '../../core/events.ts';
import type { Scope } from '../../core/scope.ts';
import { find, select, tryFind } from '../../core/store.ts';
import { percentiles, pickVariant } from '../../core/variants.ts';
import type { Row } from '../../db/schema.ts';
import { languageOfUser } from '../notifications/language.ts';
import { allOf, not, type Predicate } from '../segments/condition-sql.ts';
import { usersMatching } from '../segments/matching.ts';
import { segmentsCondition } from '../segments/members.ts';
import { localise } from './display.ts';
import { saveView, unseen, type View, viewsOf } from './views.ts';

type Message = Row<'in_app_messages'>;
type Subscription = Row<'subscriptions'>;

const DEFAULT_MAX_IMPRESSIONS = 1;

const viewerOf = ({ user_id, id }: Subscription): string => user_id ?? id;

const variantFor = ({ id, variants }: Message, viewer: string): Model<'InAppVariant'> | undefined =>
  pickVariant(variants, percentiles(`${id} ${viewer}`)[0]);

/** Undefined for an audience of everyone. */
export async function audienceCondition(
  scope: Scope,
  { included_segments = [], excluded_segments = [] }: Model<'InAppAudience'>,
): Promise<Predicate | undefined> {
  const conditions: Predicate[] = [];
  if (included_segments.length > 0)
    conditions.push(await segmentsCondition(scope, included_segments, 'audience.included_segments'));
  if (excluded_segments.length > 0)
    conditions.push(not(await segmentsCondition(scope, excluded_segments, 'audience.excluded_segments')));
  return conditions.length > 0 ? allOf(conditions) : undefined;
}

async function inAudience(scope: Scope, { audience }: Message, { user_id }: Subscription): Promise<boolean> {
  const condition = await orRefusal(() => audienceCondition(scope, audience));
  // A deleted segment must not widen the audience.
  if (condition instanceof ApiError) return false;
  if (condition === undefined) return true;
  if (user_id === null) return !audience.included_segments?.length;
  return (await usersMatching(scope, [user_id], condition)).size > 0;
}

async function remainingImpressions(
  scope: Scope,
  message: Message,
  subscription: Subscription,
  view: View,
): Promise<number> {
  const { max_impressions = DEFAULT_MAX_IMPRESSIONS, stop_after_interaction } = message.frequency;
  const offered = view.offered === 'live' || (view.offered === 'test' && subscription.test_device);
  const left =
    message.journey_only || (stop_after_interaction && view.interacted) ? 0 : max_impressions - view.impressions;
  return left > 0 && (await inAudience(scope, message, subscription)) ? left : Number(offered);
}

export async function listInApp(scope: Scope, subscription: Subscription): Promise<Model<'ClientInAppList'>> {
  const { app, now } = scope;
  const viewer = viewerOf(subscription);
  const user = await tryFind(scope, 'users', viewer);
  const language = languageOfUser(app, user?.properties ?? null, subscription.device.locale);
  const active = await select(scope, 'in_app_messages')
    .where('status', '=', 'active')
    .orderBy('priority', 'desc')
    .orderBy('id')
    .execute();
  const views = await viewsOf(scope, viewer);
  const data: Model<'ClientInAppMessage'>[] = [];
  for (const message of active) {
    const { id, priority, frequency, start_at, end_at } = message;
    if ((start_at ?? now) > now || (end_at ?? now) < now || (message.test && !subscription.test_device)) continue;
    const view = views.get(id) ?? unseen(scope, viewer, id);
    const remaining_impressions = await remainingImpressions(scope, message, subscription, view);
    if (remaining_impressions === 0) continue;
    const variant = variantFor(message, viewer);
    const trigger_groups = message.trigger_groups ?? [message.triggers];
    data.push({
      id,
      priority,
      triggers: trigger_groups[0] ?? [],
      trigger_groups,
      variant_id: variant?.id ?? null,
      display: localise((variant ?? message).display, language),
      remaining_impressions,
      min_interval_seconds: frequency.min_interval_seconds ?? 0,
      stop_after_interaction: frequency.stop_after_interaction ?? false,
      last_impression_at: view.last_impression_at,
      end_at,
    });
  }
  return { language, data };
}

const effects = {
  impression: { count: 'impressions', event: 'in_app.impression' },
  click: { count: 'clicks', event: 'in_app.clicked' },
  dismiss: { count: 'dismissals', event: 'in_app.dismissed' },
} as const;

export async function recordInAppEvent(
  scope: Scope,
  subscription: Subscription,
  messageId: string,
  { type, button_id, variant_id: reported }: Model<'ClientInAppEventInput'>,
): Promise<void> {
  const { db, now } = scope;
  const message = await find(scope, 'in_app_messages', messageId);
  const { id: message_id, counts, variant_counts } = message;
  if (type === 'click' && !button_id) throw invalid('button_id', 'is required for a click');
  const user_id = viewerOf(subscription);
  // A device may report a variant that an edit has since removed. That still counts for the message.
  const variant =
    reported === undefined ? variantFor(message, user_id) : message.variants.find(({ id }) => id === reported);
  const view = (await viewsOf(scope, user_id)).get(message_id) ?? unseen(scope, user_id, message_id);
  const shown = { impressions: view.impressions + 1, last_impression_at: now, offered: null };
  await saveView(scope, { ...view, ...(type === 'impression' ? shown : { interacted: true }) });

  const { count, event } = effects[type];
  counts[count]++;
  if (type === 'impression' && view.impressions === 0) counts.unique_users++;
  if (variant && count !== 'dismissals') {
    const known = variant_counts.find(({ variant_id }) => variant_id === variant.id);
    if (known) known[count]++;
    else variant_counts.push({ variant_id: variant.id, impressions: 0, clicks: 0, [count]: 1 });
  }
  await db.updateTable('in_app_messages').set({ counts, variant_counts }).where('id', '=', message_id).execute();
  await emit(scope, event, () => [
    {
      message_id,
      user_id,
      subscription_id: subscription.id,
      variant_id: variant?.id ?? null,
      button_id: button_id ?? null,
    },
  ]);
}
