import { expect } from 'vitest';
import { exampleOf } from '../tenant.ts';
import { gone, HOUR, user42 } from './support.ts';

export async function journeys({ hs, server }) {
  const { id } = await hs.journeys.create({ name: 'Cart' });
  await hs.journeys.update(id, { name: 'Cart reminder' });
  await hs.journeys.saveDraft(id, exampleOf('journeys.saveDraft'));
  await hs.journeys.updateNode(id, 'remind', { data: { content: { contents: { en: 'Still there?' } } } });
  expect(await hs.journeys.publish(id)).toMatchObject({ version: 1, journey: { status: 'active' } });
  expect((await hs.journeys.versions(id)).data).toMatchObject([{ version: 1 }]);

  const removed = await hs.journeys.triggerRun(id, { external_id: 'user_42' });
  await hs.journeys.exitRun(id, removed.run.id);
  const { run } = await hs.journeys.triggerRun(id, { external_id: 'user_42' });
  // The wait begins only when background work has brought the run to it.
  await server.clock.advance(0);
  await hs.journeys.pause(id);
  await server.clock.advance(2 * HOUR);
  expect(await server.outbox.list()).toEqual([]);
  await hs.journeys.resume(id);
  await server.clock.advance(0);
  expect(await server.outbox.list({ channel: 'ios_push' })).toMatchObject([{ body: 'Still there?' }]);

  const { steps } = await hs.journeys.getRun(id, run.id);
  expect(steps.map(({ node_id }) => node_id)).toEqual(['start', 'delay', 'remind', 'end']);
  expect((await hs.journeys.listRuns(id, { status: 'exited' })).data).toMatchObject([{ id: removed.run.id }]);
  expect((await hs.journeys.listForUser(...user42)).data).toMatchObject([{ journey_name: 'Cart reminder' }, {}]);
  expect((await hs.journeys.stats(id)).summary).toMatchObject({ runs_total: 2, completed: 1, exited: 1 });

  const copy = await hs.journeys.duplicate(id);
  await hs.journeys.archive(id);
  expect((await hs.journeys.list({ status: 'archived' })).data).toMatchObject([{ id }]);
  expect((await hs.journeys.get(copy.id)).editing.graph.nodes).toHaveLength(4);
  await hs.journeys.delete(copy.id);
  await gone(hs.journeys.get(copy.id));
}
