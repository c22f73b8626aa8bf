import fc from 'fast-check';
import { expect, test } from 'vitest';
import { itemsOf, walkPages } from '../src/pagination.ts';
import { failureOf, reply, startStub } from './support/stub.ts';

/** Three pages of two numbers. `after` is the cursor that the last one gives. */
const startList = (after: string | null = null) =>
  startStub({}, (res, { url, body }) => {
    const page = Number(/cursor(?:=|":")(\d)/.exec(url + body)?.[1] ?? 0);
    const next_cursor = page < 2 ? String(page + 1) : after;
    reply(res, { data: [2 * page, 2 * page + 1], next_cursor, has_more: next_cursor !== null });
  });

async function all<Item>(items: AsyncIterable<Item>) {
  const collected: Item[] = [];
  for await (const item of items) collected.push(item);
  return collected;
}

test('a list is awaited for one page', async () => {
  const { hs, requests } = await startList();
  expect(await hs.users.list()).toEqual({ data: [0, 1], next_cursor: '1', has_more: true });
  expect(requests).toHaveLength(1);
});

test('every page keeps the filters and the options', async () => {
  const { hs, requests } = await startList();
  const query = { tag: 'plan:pro' };
  const list = hs.users.list(query, { appId: 'other', headers: { 'x-job': '7' } });
  query.tag = 'changed';
  expect(await all(list)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(requests.map(({ url, headers }) => [url, headers['x-job']])).toEqual(
    ['', '&cursor=1', '&cursor=2'].map((cursor) => [`/v1/apps/other/users?tag=plan%3Apro${cursor}`, '7']),
  );
});

test('a search carries its cursor in the body, and keeps its nested filters', async () => {
  const { hs, requests } = await startList();
  const input = { filters: { operator: 'and' }, cursor: '1' };
  const search = hs.users.search(input);
  input.filters.operator = 'or';
  expect(await all(search)).toEqual([2, 3, 4, 5]);
  expect(JSON.parse(requests[1].body)).toEqual({ filters: { operator: 'and' }, cursor: '2' });
});

test('toArray needs a limit, and fetches no page past it', async () => {
  const { hs, requests } = await startList();
  expect(await hs.users.list().toArray({ limit: 4 })).toEqual([0, 1, 2, 3]);
  expect(requests).toHaveLength(2);
  const list = hs.users.list();
  await expect(list.toArray()).rejects.toThrow('needs a limit');
  await list;
});

test('pages() and paginate() resume from a cursor', async () => {
  const { hs } = await startList();
  expect((await all(hs.users.list({ cursor: '1' }).pages())).map((page) => page.next_cursor)).toEqual(['2', null]);
  expect(await all(hs.paginate((cursor) => hs.users.list({ cursor }), '2'))).toEqual([4, 5]);
});

test('a repeated cursor is an error before any item comes twice', async () => {
  const { hs, requests } = await startList('1');
  expect(await failureOf(all(hs.users.list()))).toMatchObject({ name: 'InvalidResponseError' });
  expect(requests).toHaveLength(3);
});

test('a failed page ends the walk with its error', async () => {
  const { hs, fail } = await startList();
  const items = hs.users.list()[Symbol.asyncIterator]();
  await items.next();
  fail({ kind: 'error', code: 'HS_FORBIDDEN' });
  expect(await failureOf(all({ [Symbol.asyncIterator]: () => items }))).toMatchObject({ status: 403 });
});

test('any split into pages, empty ones too, gives each item once and in order', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(fc.nat()), { minLength: 1 }), async (pages) => {
      const fetchPage = async (cursor = '0') => {
        const next = Number(cursor) + 1;
        return { data: pages[next - 1], next_cursor: String(next), has_more: next < pages.length };
      };
      expect(await all(itemsOf(walkPages(fetchPage, undefined)))).toEqual(pages.flat());
    }),
  );
});
