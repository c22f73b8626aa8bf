// One app's share of a batch: look up what the decisions need, decide and render each delivery, write all at once.
import type { Scope } from '../../core/scope.ts';
import { isIn } from '../../db/expressions.ts';
import { insertAll } from '../../db/insert.ts';
import { prepared } from '../../db/prepared.ts';
import type { NewRow, Row } from '../../db/schema.ts';
import { updateEach } from '../../db/update.ts';
import { loadOptOuts, type OptedOut } from '../preferences/opt-outs.ts';
import { loadSuppressions } from '../suppressions/lookup.ts';
import { prepareToRender, type Rendered, render } from '../templates/render.ts';
import { RenderError } from '../templates/texts.ts';
import { decide, ttlOf, type Verdict } from './decide.ts';
import { capsOf, isCapped, loadHistories } from './frequency.ts';
import { languageOfUser } from './language.ts';
import { loadTimeZones } from './local-time.ts';
import { addCount, announceDeliveries, saveProgress } from './progress.ts';
import type { Due, Outgoing } from './queue.ts';
import type { RenderBudget } from './render-budget.ts';
import { contentOf, contentsOf } from './split.ts';

type Change = Partial<Row<'deliveries'>>;

const ownersOf = (deliveries: Due[]): string[] => deliveries.flatMap(({ owner_id }) => owner_id ?? []);

async function lookUp(scope: Scope, messages: Outgoing[], due: Map<string, Due[]>) {
  const dueOf = (some: Outgoing[]): Due[] => some.flatMap(({ id }) => due.get(id) ?? []);
  const deliveries = dueOf(messages);
  const optOuts = new Map<string | null, OptedOut>();
  for (const key of new Set(messages.flatMap(({ category }) => category ?? []))) {
    const users = ownersOf(dueOf(messages.filter(({ category }) => category === key)));
    optOuts.set(key, await loadOptOuts(scope, key, users));
  }
  if (scope.app.settings.quietHours || messages.some(({ options }) => options.delayed_option)) await loadTimeZones();
  for (const content of messages.flatMap(contentsOf)) await prepareToRender(content);
  const caps = capsOf(scope.app.settings, scope.now);
  const addresses = deliveries.map(({ channel, token_hash }) => ({ channel, token_hash: token_hash ?? '' }));
  return {
    optOuts,
    caps,
    histories: await loadHistories(scope, caps, ownersOf(deliveries)),
    suppressionOf: await loadSuppressions(scope, addresses),
  };
}

function renderFor({ app }: Scope, message: Outgoing, delivery: Due): Rendered {
  const { channel, variant_id, properties, device } = delivery;
  const language = languageOfUser(app, properties, device?.locale);
  const rendered = render(contentOf(message, variant_id), { channel, language, user: delivery, appName: app.name });
  const { collapse_id, priority } = message.options;
  if (channel.endsWith('_push'))
    Object.assign(rendered.fields, { collapse_id, priority, ttl: ttlOf({ app, message }) });
  return rendered;
}

/** The change to a delivery that is not sent now. */
function hold(message: Outgoing, verdict: Exclude<Verdict, { action: 'send' }>): Change {
  switch (verdict.action) {
    case 'park':
      return { due_at: null };
    case 'wait':
      return { due_at: verdict.until, send_after: verdict.until, released_at: verdict.released_at };
    case 'cancel':
      return { due_at: null, status: 'cancelled' };
    case 'expire':
      settle(message, 'expired');
      return { due_at: null, status: 'expired' };
    case 'suppress':
      settle(message, 'suppressed');
      return { due_at: null, status: 'suppressed', suppression_reason: verdict.reason };
  }
}

function settle(message: Outgoing, outcome: 'sent' | 'errored' | 'expired' | 'suppressed'): void {
  message.pending -= 1;
  addCount(message, outcome);
}

/** A subscription that another transaction holds is passed over: waiting for it could deadlock. */
const stampSent = prepared((db, { ids, now }: { ids: string[]; now: string }) =>
  db
    .updateTable('subscriptions')
    .set((row) => ({
      last_sent_at: now,
      last_delivered_at: row
        .case()
        .when('channel', 'in', ['email', 'sms'])
        .then(now)
        .else(row.ref('last_delivered_at'))
        .end(),
    }))
    .where(
      'id',
      'in',
      db
        .selectFrom('subscriptions')
        .select('id')
        .where(isIn(db, 'id', ids))
        .forUpdate()
        .skipLocked(),
    ),
);

export async function sendBatch(
  scope: Scope,
  messages: Outgoing[],
  due: Map<string, Due[]>,
  budget: RenderBudget,
): Promise<void> {
  const { db, app, now } = scope;
  const nowMs = Date.parse(now);
  const { optOuts, caps, histories, suppressionOf } = await lookUp(scope, messages, due);
  const outbox: NewRow<'outbox'>[] = [];

  function attempt(message: Outgoing, delivery: Due): Change {
    const { id, message_id, subscription_id, owner_id: user_id, external_id, channel, token } = delivery;
    const tried = { due_at: null, attempt_count: delivery.attempt_count + 1 };
    let rendered: Rendered;
    try {
      rendered = budget.charge(message_id, () => renderFor(scope, message, delivery));
    } catch (error) {
      if (!(error instanceof RenderError)) throw error;
      settle(message, 'errored');
      return { ...tried, status: 'failed', failed_at: now, error_code: 'render_failed', error_message: error.message };
    }
    const to = token ?? '';
    outbox.push({
      id,
      app_id: app.id,
      message_id,
      subscription_id,
      user_id,
      external_id,
      channel,
      to,
      rendered,
      sent_at: now,
    });
    histories.get(user_id ?? '')?.push({ message_id, channel, sent_at: now });
    settle(message, 'sent');
    if (rendered.sms) addCount(message, 'sms_segments', rendered.sms.segments);
    // A device confirms a push itself. For email and SMS the provider does, and here the outbox is the provider.
    if (channel.endsWith('_push')) return { status: 'sent', provider: 'mock', sent_at: now, ...tried };
    addCount(message, 'delivered');
    return { status: 'delivered', provider: 'mock', sent_at: now, delivered_at: now, ...tried };
  }

  function handle(message: Outgoing, delivery: Due): Change {
    const { owner_id, channel, token_hash } = delivery;
    const verdict = decide({
      now: nowMs,
      app,
      message,
      delivery,
      optedOut: optOuts.get(message.category)?.(owner_id, channel) ?? false,
      suppression: suppressionOf({ channel, token_hash: token_hash ?? '' }),
      capped: isCapped(caps, histories.get(owner_id ?? '') ?? [], delivery),
    });
    if ('throttle' in verdict && verdict.throttle) message.throttle = verdict.throttle;
    if (message.status === 'queued' && !message.paused)
      Object.assign(message, { status: 'processing', started_at: now });
    return verdict.action === 'send' ? attempt(message, delivery) : hold(message, verdict);
  }

  const changes: [string, Change][] = [];
  for (const message of messages) {
    for (const delivery of due.get(message.id) ?? []) {
      if (budget.isSlow(message.id)) changes.push([delivery.id, { lane: 'heavy', due_at: now }]);
      else if (!budget.spent) changes.push([delivery.id, handle(message, delivery)]);
    }
  }

  await insertAll(db, 'outbox', outbox);
  await updateEach(db, 'deliveries', changes);
  if (outbox.length > 0) await stampSent(db, { ids: outbox.map((entry) => entry.subscription_id), now });
  const became = (status: Change['status']): string[] =>
    changes.filter(([, change]) => change.status === status).map(([id]) => id);
  await announceDeliveries(
    scope,
    'delivery.sent',
    outbox.map(({ id }) => id),
  );
  await announceDeliveries(scope, 'delivery.delivered', became('delivered'));
  await announceDeliveries(scope, 'delivery.failed', became('failed'));
  await saveProgress(scope, messages);
}
