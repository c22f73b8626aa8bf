import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { transact } from '../src/core/scope.ts';
import { select, update } from '../src/core/store.ts';
import { after, DAY } from '../src/core/time.ts';
import { recordEvents } from '../src/resources/events/record.ts';
import { filterCondition } from '../src/resources/segments/filter.ts';
import { changeSubscription } from '../src/resources/subscriptions/change.ts';
import { upsertSubscription } from '../src/resources/subscriptions/upsert.ts';
import { setAliases } from '../src/resources/users/aliases.ts';
import { createUser } from '../src/resources/users/upsert.ts';
import { matches } from './filter-model.ts';
import { testServer, user42 } from './support.ts';

const oneOf = (values) => fc.constantFrom(...values);
const keys = ['plan', 'a.b', 'a"b', "it's", 'a\\b', '\\u0022', '$', '[0]', '0', 'a:b', 'constructor', 'İ 🎉', 'a\nb'];
// biome-ignore format: a list
const texts = ['', 'pro', 'Pro', 'true', 'false', 'null', '5', '05', '5.0', '-5', '--5', '5.', '.5', '-.5', '1.2.3', ' 5', '5\n',
  '5px', '5-5', '1e3', '1e999', '0.1', '0.10', '-0', '10', '9'.repeat(255), '٥', '%', '_', '\\', "'", '"', '{}', 'ğ🎉'];
const numbers = [0, 1, 2, 5, -5, 0.1, 0.30000000000000004, 10, 1000, 1e21, 1e-7, 1.5e300];
const scalar = fc.oneof(oneOf(texts), oneOf(numbers), fc.boolean());
const mapOf = (value) => fc.dictionary(oneOf(keys), value, { maxKeys: 12, size: 'max', noNullPrototype: true });
const channels = ['ios_push', 'android_push'];
const daysAgo = oneOf([0, 1, 2, 7, 30]);

const person = fc.record({
  named: fc.boolean(),
  alias: fc.boolean(),
  tags: mapOf(oneOf(texts)),
  properties: mapOf(fc.oneof(scalar, scalar, oneOf([{}, { plan: 'pro' }, [5]]))),
  session_count: oneOf([0, 1, 5]),
  activeDaysAgo: daysAgo,
  events: fc.array(fc.record({ name: oneOf(['buy', 'app:open']), daysAgo }), { maxLength: 3 }),
  subscriptions: fc.array(
    fc.record({
      channel: oneOf(channels),
      status: oneOf(['subscribed', 'unsubscribed']),
      test_device: fc.boolean(),
      device: fc.record({ app_version: fc.option(oneOf(texts)), push_capable: fc.boolean() }, { requiredKeys: [] }),
    }),
    { maxLength: 2 },
  ),
});

const on = (field, ops, value) => fc.record({ field, op: oneOf(ops), ...(value && { value }) });
const equality = (field, value) => [
  on(field, ['eq', 'neq'], value),
  on(field, ['in', 'not_in'], fc.array(value, { minLength: 1, maxLength: 6 })),
  on(field, ['exists', 'not_exists']),
];
const order = ['gt', 'gte', 'lt', 'lte'];
const substrings = (field) => on(field, ['contains', 'starts_with'], oneOf(texts.slice(1)));
const loose = fc.oneof(
  oneOf(keys.map((key) => `tag:${key}`)),
  oneOf(keys.map((key) => `property:${key}`)),
  oneOf(['tag:plan', 'property:plan', 'device:app_version']),
);
const ids = oneOf(['external_id', 'alias:crm']);
const counts = oneOf(['session_count', 'event:buy', 'event:app:open']);

function conditions(now) {
  const onLoose = [...equality(loose, scalar), substrings(loose), on(loose, order, oneOf([...numbers, '5', '-0.5']))];
  return fc.oneof(
    fc.oneof(...onLoose),
    fc.oneof(
      ...equality(ids, oneOf([5, '5', '05', 7, 'x'])),
      substrings(ids),
      ...equality(counts, oneOf(numbers)),
      on(counts, order, oneOf(numbers)),
      on(oneOf(['last_active_at', 'event:buy']), ['within_days', 'not_within_days'], oneOf([1, 7, 29])),
      on(
        oneOf(['last_active_at']),
        order,
        daysAgo.map((days) => after(now, -days * DAY)),
      ),
      ...equality(oneOf(['channel']), oneOf(channels)),
      ...equality(oneOf(['status']), oneOf(['subscribed', 'unsubscribed', 'pending'])),
      ...equality(oneOf(['test_device', 'device:push_capable']), oneOf([true, false, 'true'])),
    ),
  );
}

function groups(member) {
  const members = fc.array(member, { minLength: 1, maxLength: 2 });
  return fc
    .record({ all: members, any: members, none: members }, { requiredKeys: [] })
    .filter((group) => Object.keys(group).length > 0);
}

async function store(scope, model, index) {
  const ago = (days) => after(scope.now, -days * DAY);
  const created = await createUser(scope, { ...model, external_id: model.named ? String(index) : null });
  const user = await update(scope, 'users', created, {
    session_count: model.session_count,
    last_active_at: ago(model.activeDaysAgo),
  });
  const aliases = model.alias ? { crm: String(index) } : {};
  await setAliases(scope, user, aliases);
  const subscriptions = [];
  for (const [position, { test_device, ...input }] of model.subscriptions.entries()) {
    const added = await upsertSubscription(scope, user, { ...input, token: `${index}-${position}` });
    subscriptions.push(await changeSubscription(scope, added, { test_device }));
  }
  const given = model.events.map(({ name, daysAgo }) => ({ name, user_id: user.id, occurred_at: ago(daysAgo) }));
  return { ...user, aliases, subscriptions, events: await recordEvents(scope, given, 'api') };
}

test('SQL selects the users that a plain evaluator does', async () => {
  const server = await testServer();
  await server.call('users.delete', { path: user42 });
  const scope = await server.scope();
  const users = await transact(scope, async (transaction) => {
    const stored = [];
    for (const [index, model] of fc.sample(person, 120).entries())
      stored.push(await store({ ...transaction, now: scope.now }, model, index));
    return stored;
  });
  let telling = 0;
  async function agrees(filter) {
    const rows = await select(scope, 'users')
      .clearSelect()
      .select('id')
      .where(filterCondition(scope, filter))
      .orderBy('id')
      .execute();
    const expected = users.filter((user) => matches(user, filter, Date.parse(scope.now)));
    expect(rows.map(({ id }) => id)).toEqual(expected.map(({ id }) => id));
    if (rows.length > 0 && rows.length < users.length) telling++;
  }
  const condition = conditions(scope.now);
  const single = fc.tuple(oneOf(['all', 'none']), condition).map(([group, only]) => ({ [group]: [only] }));
  await fc.assert(fc.asyncProperty(single, agrees), { numRuns: 600 });
  await fc.assert(fc.asyncProperty(groups(fc.oneof(condition, groups(condition))), agrees), { numRuns: 100 });
  expect(telling).toBeGreaterThan(300);
}, 120_000);

const pro = { field: 'tag:plan', op: 'eq', value: 'pro' };
const nested = (depth, leaf = pro) =>
  depth === 0 ? leaf : { all: [pro], any: [pro], none: [pro, nested(depth - 1, leaf)] };

test('a slip is refused, with its place', async () => {
  const server = await testServer();
  const slips = [
    [{ field: 'tag_plan', op: 'neq', value: 'x' }, '.field'],
    [{ field: 'tag.plan', op: 'neq', value: 'x' }, '.field'],
    [{ field: 'constructor', op: 'not_exists' }, '.field'],
    [{ field: 'tag:', op: 'not_exists' }, '.field'],
    [{ field: 'device:colour', op: 'not_exists' }, '.field'],
    [{ field: 'alias:CRM', op: 'not_exists' }, '.field'],
    [{ field: 'alias:external_id', op: 'not_exists' }, '.field'],
    [{ field: 'event:a b', op: 'not_exists' }, '.field'],
    [{ op: 'not_exists' }, '.field'],
    [{ field: 'tag:plan' }, '.op'],
    [{ field: 'created_at', op: 'neq', value: '2027-01-01' }, '.op'],
    [{ field: 'tag:plan', op: 'within_days', value: 3 }, '.op'],
    [{ field: 'tag:plan', op: 'neq' }, '.value'],
    [{ field: 'tag:plan', op: 'neq', value: null }, '.value'],
    [{ field: 'tag:plan', op: 'neq', value: ['free'] }, '.value'],
    [{ field: 'tag:plan', op: 'neq', value: 'x'.repeat(257) }, '.value'],
    [{ field: 'tag:plan', op: 'not_in', value: [] }, '.value'],
    [{ field: 'tag:plan', op: 'not_in', value: 'free' }, '.value'],
    [{ field: 'tag:plan', op: 'in', value: Array(2001).fill('x') }, '.value'],
    [{ field: 'tag:plan', op: 'contains', value: '' }, '.value'],
    [{ field: 'tag:plan', op: 'exists', value: false }, '.value'],
    [{ field: 'tag:age', op: 'gt', value: '' }, '.value'],
    [{ field: 'channel', op: 'not_in', value: ['sms', 'emial'] }, '.value.1'],
    [{ field: 'test_device', op: 'neq', value: 1 }, '.value'],
    [{ field: 'created_at', op: 'gt', value: '2027-02-30' }, '.value'],
    [{ field: 'created_at', op: 'gt', value: '2027-01-01T10:00:00' }, '.value'],
    [{ field: 'created_at', op: 'not_within_days', value: 0 }, '.value'],
    [{ field: 'created_at', op: 'within_days', value: 1e300 }, '.value'],
    [{ ...pro, any: [pro] }, ''],
    [{}, ''],
    [{ any: [] }, '.any'],
    [nested(5), '.none.1.none.1.none.1.none.1'],
  ];
  for (const [node, place] of slips) {
    const { status, details } = await server.refusal('users.search', { body: { definition: { all: [node] } } });
    expect([status, details.issues[0].path], JSON.stringify(node).slice(0, 100)).toEqual([
      400,
      `definition.all.0${place}`,
    ]);
  }
  const tooMany = { all: Array(100).fill(pro), any: [pro] };
  expect((await server.refusal('users.search', { body: { definition: tooMany } })).message).toMatch(
    /at most 100 conditions/,
  );
});

test('the deepest and the largest filters run', async () => {
  const server = await testServer();
  const heavy = { field: 'device:app_version', op: 'not_in', value: [...Array(1999).keys(), 'x'] };
  for (const definition of [nested(5, heavy), { all: Array(100).fill(heavy) }]) {
    const { id } = await server.call('segments.create', {
      body: { name: `Of ${Object.keys(definition)}`, definition, is_dynamic: false },
    });
    const { users } = await server.call('segments.preview', { body: { definition } });
    expect(users).toBe(definition.none ? 0 : 1);
    expect((await server.call('users.search', { body: { definition } })).data).toHaveLength(users);
    const target = { included_segments: ['Subscribed Users', id], filters: definition };
    await server.call('segments.update', { path: { segment_id: id }, body: { is_dynamic: true } });
    await server.call('notifications.create', {
      body: { target: { ...target, excluded_segments: [id] }, contents: { en: 'Hi' } },
    });
  }
  expect(await server.outbox.list()).toEqual([]);
}, 60_000);

test('the deepest filter leaves room for the query around it', async () => {
  const scope = await (await testServer()).scope();
  const deepest = filterCondition(scope, nested(5, { field: 'device:app_version', op: 'not_in', value: [1, 'x'] }));
  const wrapped = sql<boolean>`${sql.raw('('.repeat(25))}${deepest}${sql.raw(')'.repeat(25))}`;
  expect(await select(scope, 'users').where(wrapped).execute()).toEqual([]);
});

test('other spellings of fields and times mean the same', async () => {
  const server = await testServer();
  await server.call('users.update', { path: user42, body: { properties: { vip: true } } });
  const all = [
    { field: 'tags.plan', op: 'eq', value: 'pro' },
    { field: 'properties.vip', op: 'eq', value: 'true' },
    { field: 'created_at', op: 'gt', value: '2020-01-01' },
    { field: 'first_seen_at', op: 'gt', value: '2020-01-01T03:00:00+03:00' },
    { field: 'usage_seconds', op: 'eq', value: '0' },
  ];
  expect((await server.call('users.search', { body: { definition: { all } } })).data).toHaveLength(1);
});
