import { operations } from '@pushizo/openapi';
import { responseErrors } from '@pushizo/openapi/validate';
import { afterAll, describe, expect, it } from 'vitest';
import { startMock } from '../src/index.ts';
import { call, read } from './support.ts';

const mock = await startMock();
afterAll(mock.close);

async function conforming(operation, options?) {
  const response = await call(mock.url, operation, options);
  const body = await read(response);
  expect(responseErrors(operation.id, response.status, response.headers, body), JSON.stringify(body)).toEqual([]);
  return { status: response.status, body };
}

const withInput = ({ body }, fields) =>
  body ? { body: { ...body.example, ...fields } } : { query: String(new URLSearchParams(fields)) };

describe.each(operations)('$id', (operation) => {
  it('answers with its example', async () => {
    const [{ example }] = Object.values(operation.success.content);
    expect(await conforming(operation)).toEqual({ status: operation.successStatus, body: example });
  });

  it('answers with generated data', async () => {
    for (const seed of [1, 2]) {
      const { status } = await conforming(operation, { headers: { prefer: `dynamic=true, seed=${seed}` } });
      expect(status).toBe(operation.successStatus);
    }
  });

  // Prism passes everything when it cannot compile a schema, so each operation has to show that it can refuse.
  it(operation.audience === 'api' ? 'refuses unknown names' : 'ignores unknown names', async () => {
    const body = operation.body && { ...operation.body.example, send_afer: 1 };
    const answer = await conforming(operation, { query: 'limt=1', body });
    const paths = answer.body.error?.details.issues.map(({ path }) => path);
    expect(paths).toEqual(operation.audience === 'api' ? ['limt', ...(body ? ['send_afer'] : [])] : undefined);
  });
});

it.each(operations.filter(({ success }) => success.content['text/csv'] && success.content['application/json']))(
  '$id answers in CSV on request',
  async (operation) => {
    const { body } = await conforming(operation, withInput(operation, { format: 'csv' }));
    expect(body).toBe(operation.success.content['text/csv'].example);
  },
);

it.each(operations.filter(({ pagination }) => pagination === 'cursor'))('walking $id ends', async (operation) => {
  const page = async (prefer, paging) =>
    (await conforming(operation, { headers: { prefer }, ...withInput(operation, paging) })).body;
  const last = { has_more: false, next_cursor: null };
  expect(await page('dynamic=false', {})).toMatchObject(last);
  const first = await page('dynamic=true, seed=1', { limit: 1 });
  expect([first.has_more, first.data.length]).toEqual([true, 1]);
  expect(await page('dynamic=true, seed=1', { cursor: first.next_cursor })).toMatchObject(last);
});
