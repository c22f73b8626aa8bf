import { operations } from '@pushizo/openapi';
import { afterAll, describe, expect, it } from 'vitest';
import { launchPrism } from '../../bench/support/launch.ts';
import { call, operation, read } from './support.ts';

const prism = await launchPrism();
afterAll(prism.stop);

const status = async (...args) => (await call(prism.url, ...args)).status;
// Prism refuses a request with 422 where the operation declares that status.
const refusal = ({ responses }) => (responses[422] ? 422 : 400);

describe.each(operations)('stock Prism on $id', (each) => {
  it('answers with the example', async () => {
    const response = await call(prism.url, each);
    const [{ example }] = Object.values(each.success.content);
    expect(response.headers.get('sl-violations')).toBeNull();
    expect([response.status, await read(response)]).toEqual([each.successStatus, example]);
  });
});

it.each(operations.filter(({ audience, body }) => audience === 'api' && body?.mediaType === 'application/json'))(
  'stock Prism refuses a misspelt field on $id',
  async (each) => {
    expect(await status(each, { body: { ...each.body.example, send_afer: 1 } })).toBe(refusal(each));
  },
);

it('stock Prism refuses a misspelt field in a nested object and in a filter', async () => {
  const create = operation('notifications.create');
  const withTarget = (target) => status(create, { body: { ...create.body.example, target } });
  const filters = (leaf) => ({ filters: { all: [{ any: [{ field: 'tag:plan', op: 'eq', ...leaf }] }] } });
  expect(await withTarget(filters({ value: 'pro' }))).toBe(create.successStatus);
  expect(await withTarget(filters({ vale: 'pro' }))).toBe(refusal(create));
  expect(await withTarget(filters({ op: 'equals' }))).toBe(refusal(create));
  expect(await withTarget({ ...filters({ value: 'pro' }), excluded_segment: ['a'] })).toBe(refusal(create));
});
