import { InvalidArgumentError, InvalidResponseError } from './errors.ts';
import type { ApiPromise } from './response.ts';

export interface CursorPage<Item = unknown> {
  data: Item[];
  next_cursor: string | null;
  has_more: boolean;
}

/** A list: await it for one page, or iterate it for the items of every page. */
export interface PagePromise<Page extends CursorPage> extends ApiPromise<Page>, AsyncIterable<Page['data'][number]> {
  /** Whole pages, each with the cursor from which a later walk can resume. */
  pages(): AsyncGenerator<Page, void>;
  /** Collects items, and stops at `limit`. */
  toArray(options: { limit: number }): Promise<Page['data']>;
}

type FetchPage<Page> = (cursor: string | undefined) => PromiseLike<Page>;

export async function* walkPages<Page extends CursorPage>(
  fetchPage: FetchPage<Page>,
  start: string | undefined,
): AsyncGenerator<Page, void> {
  const seen = new Set<string | undefined>();
  let cursor = start;
  while (!seen.has(cursor)) {
    seen.add(cursor);
    const page = await fetchPage(cursor);
    if (!Array.isArray(page?.data)) throw new InvalidResponseError('A page of the list has no "data" array.');
    yield page;
    if (page.has_more === false || !page.next_cursor) return;
    cursor = page.next_cursor;
  }
  throw new InvalidResponseError(`The server repeated the cursor "${cursor}", so the list would never end.`);
}

export async function* itemsOf<Item>(pages: AsyncIterable<CursorPage<Item>>): AsyncGenerator<Item, void> {
  for await (const page of pages) for (const item of page.data) yield item;
}

async function collect<Item>(pages: AsyncIterable<CursorPage<Item>>, limit: number): Promise<Item[]> {
  if (!(limit >= 1)) throw new InvalidArgumentError('toArray needs a limit of 1 or more: toArray({ limit: 1000 }).');
  const items: Item[] = [];
  for await (const item of itemsOf(pages)) if (items.push(item) >= limit) break;
  return items;
}

/** Gives the page that is already on its way, and then lets go of it. */
function startingWith<Page>(first: PromiseLike<Page> | undefined, fetchPage: FetchPage<Page>): FetchPage<Page> {
  return (cursor) => {
    const page = first ?? fetchPage(cursor);
    first = undefined;
    return page;
  };
}

export function toPagePromise<Page extends CursorPage>(
  first: ApiPromise<Page>,
  start: string | undefined,
  fetchPage: FetchPage<Page>,
): PagePromise<Page> {
  const pages = (): AsyncGenerator<Page, void> => walkPages(startingWith(first, fetchPage), start);
  // A walk may begin long after the call, and reports the first page's failure then.
  first.catch(() => {});
  return Object.assign(first, {
    pages,
    toArray: (options: { limit: number }) => collect(pages(), options?.limit),
    [Symbol.asyncIterator]: () => itemsOf(pages()),
  });
}
