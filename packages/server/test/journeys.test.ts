import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defaultPlans } from '../src/core/plans.ts';
import { shapeIssues } from '../src/resources/journeys/graph.ts';
import { addSegment, addUser, DAY, fromNow, HOUR, MINUTE, merge, received } from './engagement-support.ts';
import { seedUsers } from './large-data.ts';
import { testServer } from './support.ts';

const push = (id, text = id) => ({ id, type: 'send_push', data: { content: { contents: { en: text } } } });
const wait = (id, seconds = 3600) => ({ id, type: 'wait', data: { wait: { seconds } } });
const edge = (source, target, sourceHandle = 'next') => ({ id: `${source}-${target}`, source, target, sourceHandle });

function line(steps, trigger = { kind: 'api' }) {
  const nodes = [{ id: 'start', type: 'trigger', data: { trigger } }, ...steps, { id: 'end', type: 'exit', data: {} }];
  return { nodes, edges: nodes.slice(1).map(({ id }, index) => edge(nodes[index].id, id)) };
}

async function published(server, graph, settings = {}, key = undefined) {
  const { id } = await server.call('journeys.create', { body: { name: 'Onboarding', graph, settings } });
  const act = (name, { path, ...input } = {}) =>
    server.call(`journeys.${name}`, { ...input, path: { journey_id: id, ...path } });
  await act('publish', { key });
  return { id, act, enter: (external_id, context) => act('triggerRun', { body: { external_id, context } }) };
}

const track = (server, external_id, name, properties, key) =>
  server.call('events.send', { body: { events: [{ external_id, name, properties }] }, key });

test('a run sends, waits, branches and ends, and the stats say so', async () => {
  const server = await testServer();
  await addUser(server, 'ann');
  await addUser(server, 'bob');
  const fork = {
    id: 'fork',
    type: 'branch',
    data: { filter: { all: [{ field: 'tags.vip', op: 'eq', value: 'yes' }] } },
  };
  const graph = line([push('hello', 'Hi {{ custom_data.name }}'), wait('rest'), fork, push('gift')]);
  graph.edges[3].sourceHandle = 'yes';
  graph.nodes.push({ id: 'mail', type: 'send_email', data: { content: { email_subject: 'Hi', email_body: 'Hi' } } });
  graph.edges.push(edge('fork', 'mail', 'no'));
  const journey = await published(server, graph, { exit_tags: { onboarded: 'yes' } });
  const { run } = await journey.enter('ann', { name: 'Ann' });
  await journey.enter('bob', { name: 'Bob' });
  expect(await received(server)).toEqual(['ann: Hi Ann', 'bob: Hi Bob']);
  expect((await journey.act('stats')).summary).toMatchObject({ active: 2, waiting: 2 });
  await server.call('users.upsert', { body: { external_id: 'ann', tags: { vip: 'yes' } } });
  await server.clock.advance(HOUR);
  expect(await received(server)).toEqual(['ann: Hi Ann', 'ann: gift', 'bob: Hi Bob']);

  const detail = await journey.act('getRun', { path: { run_id: run.id } });
  expect(detail.steps.map(({ node_id }) => node_id)).toEqual(['start', 'hello', 'rest', 'fork', 'gift', 'end']);
  const stats = await journey.act('stats');
  expect(stats).toMatchObject({ summary: { runs_total: 2, completed: 2, active: 0 }, exit_reasons: { completed: 2 } });
  expect(Object.fromEntries(stats.nodes.map((node) => [node.node_id, node]))).toMatchObject({
    hello: { entered: 2, messages: { sent: 2 } },
    rest: { entered: 2, completed: 2, waiting_now: 0 },
    fork: { branches: { yes: 1, no: 1 } },
    mail: { skipped: 1 },
  });
  const path = { label: 'external_id', value: 'bob' };
  expect((await server.call('users.getByAlias', { path })).tags).toEqual({ onboarded: 'yes' });
  expect((await server.call('journeys.listForUser', { path })).data).toMatchObject([
    { journey_name: 'Onboarding', status: 'completed' },
  ]);
});

test('entry is refused with a reason, also when calls race', async () => {
  const server = await testServer();
  await addUser(server, 'ann');
  const once = await published(server, line([wait('rest')]), { schedule: { start_at: fromNow(server, HOUR) } });
  const again = await published(server, line([wait('rest')]), { re_entry: { mode: 'after_exit' } });
  expect((await once.enter('ann')).reason).toBe('outside_schedule');
  await server.clock.advance(HOUR);
  expect((await once.enter('nobody')).reason).toBe('unknown_user');
  const raced = await Promise.all([1, 2, 3].map(() => once.enter('ann')));
  expect(raced.map(({ reason }) => reason).sort()).toEqual(['already_active', 'already_active', null]);
  const { run } = await again.enter('ann');
  for (const _ of [1, 2])
    expect(await again.act('exitRun', { path: { run_id: run.id } })).toMatchObject({
      status: 'exited',
      exit_reason: 'removed',
    });
  expect((await again.enter('ann')).entered).toBe(true);
  await server.clock.advance(2 * HOUR);
  expect((await once.enter('ann')).reason).toBe('re_entry');
  expect(await server.refusal('journeys.getRun', { path: { journey_id: once.id, run_id: run.id } })).toMatchObject({
    status: 404,
  });
});

test('runs keep their version, a pause holds them, and an archive ends them', async () => {
  const server = await testServer();
  for (const name of ['ann', 'bob', 'cat']) await addUser(server, name);
  const journey = await published(server, line([wait('rest'), push('say', 'old')]));
  await journey.enter('ann');
  const edited = await journey.act('updateNode', { path: { node_id: 'say' }, body: { data: push('say', 'new').data } });
  expect(edited).toMatchObject({ current_version: 1, draft_version: 2 });
  await journey.act('publish');
  await journey.enter('bob');
  await server.clock.advance(MINUTE);
  await journey.act('pause');
  expect((await journey.enter('cat')).reason).toBe('inactive');
  await server.clock.advance(DAY);
  expect(await received(server)).toEqual([]);
  await journey.act('resume');
  await journey.enter('cat');
  expect(await received(server)).toEqual(['ann: old', 'bob: new']);
  await journey.act('archive');
  await server.clock.advance(DAY);
  expect(await received(server)).toHaveLength(2);
  expect((await journey.act('stats', { query: { all_versions: true } })).exit_reasons).toEqual({
    completed: 2,
    archived: 1,
  });
  expect((await journey.act('versions')).data.map(({ version }) => version)).toEqual([2, 1]);
  expect((await journey.act('listRuns', { query: { status: 'exited' } })).data).toMatchObject([{ external_id: 'cat' }]);
  expect(await server.refusal('journeys.delete', { path: { journey_id: journey.id } })).toMatchObject({ status: 409 });
});

test('events enter users, reach goals and end runs', async () => {
  const server = await testServer();
  const graph = line([wait('rest'), push('remind', 'Your {{ custom_data.item }}')], {
    kind: 'event',
    event_name: 'cart',
  });
  const journey = await published(server, graph, {
    goals: [{ id: 'sale', event_name: 'order', exit: true }],
    exit_events: ['emptied'],
  });
  for (const name of ['ann', 'bob', 'cat']) {
    await addUser(server, name);
    await track(server, name, 'cart', { item: 'coat' });
  }
  await server.clock.advance(MINUTE);
  await track(server, 'ann', 'order');
  await track(server, 'bob', 'emptied');
  await server.clock.advance(HOUR);
  expect(await received(server)).toEqual(['cat: Your coat']);
  expect(await journey.act('stats')).toMatchObject({
    goals: [{ goal_id: 'sale', reached: 1 }],
    exit_reasons: { goal: 1, exit_event: 1, completed: 1 },
  });
});

test('a segment enters its members and each later joiner, once for each time that they join', async () => {
  const server = await testServer();
  await addUser(server, 'ann', { tags: { vip: 'yes' } });
  const bob = await addUser(server, 'bob');
  const trigger = { kind: 'segment', segment_id: await addSegment(server, 'vip', 'yes') };
  await published(server, line([push('hi')], trigger), { re_entry: { mode: 'after_exit' } });
  expect(await received(server)).toEqual(['ann: hi']);
  await server.services.db
    .updateTable('users')
    .set({ tags: { vip: 'yes' } })
    .where('id', '=', bob.id)
    .execute();
  await server.clock.advance(10 * MINUTE);
  expect(await received(server)).toEqual(['ann: hi', 'bob: hi']);
  await server.call('users.upsert', { body: { external_id: 'ann', tags: { vip: 'no' } } });
  await server.clock.advance(0);
  await server.call('users.upsert', { body: { external_id: 'ann', tags: { vip: 'yes' } } });
  expect(await received(server)).toEqual(['ann: hi', 'ann: hi', 'bob: hi']);
});

test('a scan covers a segment of several ranges, each member once', async () => {
  const server = await testServer();
  await seedUsers(await server.scope(), 1200);
  const definition = { all: [{ field: 'session_count', op: 'gte', value: 0 }] };
  const { id: segment_id } = await server.call('segments.create', { body: { name: 'Everyone', definition } });
  const journey = await published(server, line([], { kind: 'segment', segment_id }), {
    re_entry: { mode: 'after_exit' },
  });
  await server.clock.advance(3 * MINUTE);
  expect((await journey.act('get')).summary).toMatchObject({ runs_total: 1201, completed: 1201 });
});

test('a merged user carries on once, and a deleted one stops', async () => {
  const server = await testServer();
  const users = {};
  for (const name of ['ann', 'bob', 'cat', 'dan', 'eve']) users[name] = await addUser(server, name);
  const journey = await published(server, line([wait('rest'), push('hi')]));
  for (const name of ['ann', 'bob', 'cat', 'eve']) await journey.enter(name, { secret: name });
  await server.clock.advance(MINUTE);
  await merge(server, users.ann, users.bob);
  await merge(server, users.cat, users.dan);
  await server.call('users.delete', { path: { label: 'external_id', value: 'eve' } });
  await server.clock.advance(HOUR);
  // Each survivor now has two devices.
  expect(await received(server)).toEqual(['bob: hi', 'bob: hi', 'dan: hi', 'dan: hi']);
  expect((await journey.act('stats')).exit_reasons).toEqual({ completed: 2, user_merged: 1, user_deleted: 1 });
  expect((await journey.act('listRuns', { query: { user_id: users.eve.id } })).data[0].context).toEqual({});
});

test('what a test key starts stays test, and costs nobody their real run', async () => {
  const server = await testServer();
  const key = await server.newKey({ test: true });
  await addUser(server, 'tester', { test_device: true });
  await addUser(server, 'real');
  const journey = await published(server, line([push('hi')], { kind: 'event', event_name: 'joined' }), {}, key);
  for (const name of ['tester', 'real']) await track(server, name, 'joined');
  expect(await received(server)).toEqual(['tester: hi']);
  await journey.act('publish');
  await addUser(server, 'other');
  await track(server, 'other', 'joined', {}, key);
  await track(server, 'real', 'joined');
  expect(await received(server)).toEqual(['real: hi', 'tester: hi']);
  expect(await server.refusal('journeys.pause', { path: { journey_id: journey.id }, key })).toMatchObject({
    status: 403,
  });
});

test('a run offers an in-app message for one showing', async () => {
  const server = await testServer();
  const { proof } = await addUser(server, 'ann');
  const display = { layout: 'modal', blocks: [{ type: 'title', text: { en: 'Hi' } }] };
  const { id } = await server.call('inAppMessages.create', {
    body: { name: 'Tip', triggers: [{ kind: 'session_start' }], display, journey_only: true },
  });
  await server.call('inAppMessages.setStatus', { path: { message_id: id }, body: { status: 'active' } });
  await (await published(server, line([{ id: 'tip', type: 'show_in_app', data: { in_app_message_id: id } }]))).enter(
    'ann',
  );
  await server.clock.advance(0);
  expect((await server.call('client.listInApp', { query: proof })).data).toMatchObject([{ id }]);
  await server.call('client.recordInAppEvent', { path: { message_id: id }, body: { ...proof, type: 'impression' } });
  expect((await server.call('client.listInApp', { query: proof })).data).toEqual([]);
});

test('a spent quota fails the run at its step', async () => {
  const server = await testServer({ plans: { enterprise: { ...defaultPlans.enterprise, messages_per_month: 1 } } });
  await addUser(server, 'ann');
  const journey = await published(server, line([push('one'), push('two')]));
  const { run } = await journey.enter('ann');
  expect(await received(server)).toEqual(['ann: one']);
  const { status, steps } = await journey.act('getRun', { path: { run_id: run.id } });
  expect([status, steps.at(-1).result.code]).toEqual(['failed', 'HS_QUOTA_EXCEEDED']);
});

test('a step that breaks off after its send is undone, and then happens once', async () => {
  let broken = true;
  const breakOnce = async (_scope, type, load) => {
    if (!broken || type !== 'journey.step_completed' || (await load())[0].step.node_id !== 'hi') return;
    broken = false;
    throw new Error('Broken off');
  };
  const server = await testServer({}, (services) => {
    services.resources = [...services.resources, { handlers: {}, listeners: [breakOnce] }];
  });
  await addUser(server, 'ann');
  await (await published(server, line([push('hi')]))).enter('ann');
  expect(await received(server)).toEqual([]);
  await server.clock.advance(HOUR);
  expect(await received(server)).toEqual(['ann: hi']);
  expect(server.logged.splice(0)).toHaveLength(1);
});

test('a draft shows its issues, and errors stop a publish', async () => {
  const server = await testServer();
  const { id, issues } = await server.call('journeys.create', { body: { name: 'Draft' } });
  const path = { journey_id: id };
  expect(issues).toEqual([]);
  const graph = line([push('a'), push('b', '{% if %}'), { id: 'c', type: 'wait', data: {} }], {
    kind: 'segment',
    segment_id: 'seg_none',
  });
  graph.edges[2] = edge('b', 'a');
  const saved = await server.call('journeys.saveDraft', { path, body: { graph } });
  expect(saved.issues.map(({ code, node_id }) => `${code} ${node_id}`).sort()).toEqual([
    'cycle_without_wait a',
    'invalid_data b',
    'invalid_data start',
    'missing_data c',
    'unreachable_node c',
    'unreachable_node end',
  ]);
  expect(await server.refusal('journeys.publish', { path })).toMatchObject({
    status: 400,
    message: expect.stringContaining('needs a wait'),
  });
  await server.call('journeys.update', { path, body: { name: 'Renamed' } });
  expect(await server.call('journeys.duplicate', { path })).toMatchObject({
    name: 'Renamed (copy)',
    editing: { graph },
  });
  await server.call('journeys.delete', { path });
  expect((await server.call('journeys.list', { query: { q: 'renamed' } })).data).toHaveLength(1);
});

test('a cycle is reported exactly when some walk never meets a wait', () => {
  const node = fc.record({ waits: fc.boolean(), next: fc.nat(9) });
  fc.assert(
    fc.property(fc.array(node, { minLength: 1, maxLength: 8 }), (specs) => {
      const nodes = specs.map(({ waits }, index) => (waits ? wait : push)(`${index}`));
      const edges = specs.map(({ next }, index) => edge(`${index}`, `${next}`));
      const spins = (at, left) => left === 0 || (specs[at]?.waits === false && spins(specs[at].next, left - 1));
      const reported = [...shapeIssues({ nodes, edges }, {})].some(({ code }) => code === 'cycle_without_wait');
      expect(reported).toBe(specs.some((_, index) => spins(index, specs.length + 1)));
    }),
  );
});

test("a journey's links to its messages expire with them", async () => {
  const server = await testServer({ plan: 'starter' });
  await addUser(server, 'ann');
  await (await published(server, line([push('hello')]))).enter('ann');
  await server.clock.advance(89 * DAY);
  expect(await server.count('journey_messages')).toBe(1);
  await server.clock.advance(2 * DAY);
  expect(await server.count('journey_messages')).toBe(0);
});
