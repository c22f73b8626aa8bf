// Valid requests on a tenant's data: one for each operation, made from the contract, and more for optional references.
import { operations } from '@pushizo/openapi';
import { exampleOf, importForm } from './tenant.ts';

/** Where an operation's parameter is not the tenant's value of the same name. */
function pathOf({ id, path }, t) {
  const user = { label: 'hs_id', value: id === 'users.delete' ? t.leaver_id : t.user_id };
  return {
    ...t,
    ...user,
    name: t.event_name,
    alias_label: 'crm_id',
    token_type: 'ios_push',
    channel: 'email',
    node_id: 'delay',
    ...(path.includes('/in-app') && { message_id: t.in_app_message_id }),
    ...(path.includes('/webhooks/') && { delivery_id: t.webhook_delivery_id }),
    ...(path.includes('/identity-keys/') && { key_id: t.identity_key_id }),
    ...(id === 'client.removeAlias' && { label: 'crm_id' }),
    ...(id === 'campaigns.selectWinner' && { campaign_id: t.ab_test_id }),
    ...(takesSubscriptionAway.has(id) && { subscription_id: t.spare_subscription_id }),
    ...(id === 'subscriptions.delete' && { subscription_id: t.unused_subscription_id }),
  };
}

const takesSubscriptionAway = new Set(['client.logout', 'client.deleteSubscription']);

/** An example with the tenant's values in place of made-up ones. */
function withOwn(example, values) {
  if (Array.isArray(example)) return example.map((item) => withOwn(item, values));
  if (typeof example !== 'object' || example === null) return example;
  return Object.fromEntries(
    Object.entries(example).map(([name, value]) => [name, values[name] ?? withOwn(value, values)]),
  );
}

function usualRequest(operation, t) {
  const { id, pathParameters, queryParameters, body } = operation;
  const inPath = pathOf(operation, t);
  const path = Object.fromEntries(pathParameters.map(({ name }) => [name, inPath[name]]));
  for (const [name, value] of Object.entries(path))
    if (value === undefined) throw new Error(`${id} needs a ${name}. Make one in tenant.ts.`);
  const values = {
    app_id: t.app_id,
    target_app_id: t.app_id,
    subscription_id: t.subscription_id,
    variant_id: t.variant_id,
    segments: [t.segment_id],
    token_hash: takesSubscriptionAway.has(id) ? t.spare_token_hash : t.token_hash,
    ...(id === 'webhooks.create' && { url: t.receiver_url }),
    ...(id === 'identityKeys.create' && { kid: 'second' }),
    ...(id === 'preferences.createCategory' && { key: 'second' }),
    ...(id === 'campaigns.schedule' && { send_at: inAWeek }),
  };
  const named = operation.needsOrgKey ? [] : queryParameters.filter(({ name }) => name in values);
  const query = Object.fromEntries(named.map(({ name }) => [name, values[name]]));
  return {
    path,
    query,
    body: body?.mediaType === 'multipart/form-data' ? importForm() : withOwn(exampleOf(id), values),
  };
}

const inAWeek = new Date(Date.now() + 7 * 86_400_000).toISOString();
const rows = ({ data }) => data.length;

function graphWith(type, data, trigger = { kind: 'api' }) {
  const nodes = [
    { id: 'start', type: 'trigger', data: { trigger } },
    { id: 'delay', type, data },
  ];
  return { nodes, edges: [{ id: 'e1', source: 'start', target: 'delay', sourceHandle: 'next' }] };
}

/**
 * References that the contract's examples leave out, as `[operation, changes, finds]`. Where an unknown id is no error,
 * such as in a filter, `finds` counts what the answer found with it.
 */
function optionalReferences(t) {
  const { segment_id, template_id, subscription_id, token_hash, category_key: category } = t;
  const each = (ids, bodies, finds) => ids.flatMap((id) => bodies.map((body) => [id, { body }, finds]));
  const sends = ['notifications.create', 'notifications.estimate'];
  const fresh = { idempotency_key: undefined };
  const graphs = [
    graphWith('exit', {}, { kind: 'segment', segment_id }),
    graphWith('send_push', { template_id }),
    graphWith('send_push', { content: { contents: { en: 'Hi' } }, category }),
    graphWith('show_in_app', { in_app_message_id: t.in_app_message_id }),
  ];
  return [
    ...each(sends, [
      { ...fresh, target: { included_segments: [segment_id] } },
      { ...fresh, target: { included_segments: [t.segment_name] } },
      { ...fresh, target: { all: true, excluded_segments: [segment_id] } },
    ]),
    ...each(
      sends,
      [
        { ...fresh, target: { include_subscription_ids: [subscription_id] } },
        { ...fresh, target: { include_aliases: { hs_id: [t.user_id] } } },
      ],
      (answer) => answer.recipients ?? answer.recipients_estimate,
    ),
    ...each(
      ['notifications.create'],
      [
        { ...fresh, template_id },
        { ...fresh, category },
      ],
    ),
    ...each(
      ['campaigns.create', 'campaigns.update'],
      [
        { template_id },
        { category },
        { audience: { segments: [segment_id] } },
        { audience: { all: true, exclude_segments: [segment_id] } },
      ],
    ),
    ...each(
      ['inAppMessages.create', 'inAppMessages.update'],
      [{ audience: { included_segments: [segment_id] } }, { audience: { excluded_segments: [segment_id] } }],
    ),
    // A draft may be unfinished, so what it cannot find is an issue, which stops its publication.
    ...each(
      ['journeys.create', 'journeys.saveDraft'],
      graphs.map((graph) => ({ graph })),
      ({ issues }) => Number(!issues.some(({ code }) => code === 'invalid_data')),
    ),
    ...each(
      ['journeys.triggerRun'],
      [{ user_id: t.user_id }, { alias: { label: 'hs_id', value: t.user_id } }].map((who) => ({
        external_id: undefined,
        ...who,
      })),
      ({ reason }) => Number(reason !== 'unknown_user'),
    ),
    ...each(['events.send'], [{ events: [{ name: 'purchase', subscription_id }] }]),
    ...each(
      ['exports.create'],
      [
        { type: 'deliveries', filters: { message_id: t.message_id } },
        { type: 'deliveries', filters: { campaign_id: t.campaign_id } },
        { type: 'users', filters: { segment_id } },
      ],
    ),
    ...each(['preferences.setUser', 'client.setPreferences'], [{ preferences: [{ category, opted_in: true }] }]),
    ...each(['client.registerSubscription'], [{ token: 'second', user: { subscription_id, token_hash } }]),
    ['journeys.listRuns', { query: { user_id: t.user_id } }, rows],
    ['users.list', { query: { q: t.user_id } }, rows],
    ['organization.auditLogs', { query: { app_id: t.app_id } }, rows],
    ['analytics.conversions', { query: { campaign_id: t.sent_campaign_id } }, ({ totals }) => totals.conversions],
  ];
}

/** For two tenants, the lists are alike but for the tenants' own values. */
export function requestsOn(tenant) {
  const usual = operations.map((operation) => ({ operation, input: usualRequest(operation, tenant) }));
  const optional = optionalReferences(tenant).map(([id, changes, finds]) => {
    const { operation, input } = usual.find((request) => request.operation.id === id);
    const body = input.body && { ...input.body, ...changes.body };
    return { operation, input: { path: input.path, query: { ...input.query, ...changes.query }, body }, finds };
  });
  return { usual, all: [...optional, ...usual] };
}

/** The places, such as `['body', 'template_id']`, where two requests differ. */
export function differences(a, b, place = []) {
  if (typeof a !== 'object' || a === null) return a === b ? [] : [place];
  return Object.keys(a).flatMap((name) => differences(a[name], b[name], [...place, name]));
}
