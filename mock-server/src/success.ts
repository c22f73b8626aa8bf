// The answer to a request that the contract allows.
import { type Answer, apiHeaders } from '@pushizo/faults';
import type { Operation } from '@pushizo/openapi';
import type { Preferences } from './prefer.ts';
import { perOperation } from './prism.ts';
import type { Input } from './request.ts';

const JSON_TYPE = 'application/json';

const examplesOf = perOperation((operation) => {
  const content = Object.entries(operation.success.content ?? {});
  return new Map(
    content.map(([type, { example }]) => [
      type,
      Buffer.from(type === JSON_TYPE ? JSON.stringify(example) : `${example}`),
    ]),
  );
});

/** A generated list has two pages, so that a walk both turns a page and ends. */
function asPage(page: { data: unknown[] }, { cursor, limit }: Input): object {
  const data = page.data.slice(0, limit as number | undefined);
  return { ...page, data, has_more: !cursor, next_cursor: cursor ? null : 'page_2' };
}

export async function successAnswer(operation: Operation, input: Input, preferences: Preferences): Promise<Answer> {
  const examples = examplesOf(operation);
  const [first = JSON_TYPE] = examples.keys();
  const mediaType = input.format === 'csv' && examples.has('text/csv') ? 'text/csv' : first;
  const schema = operation.success.content?.[mediaType]?.schema;
  let body: Answer['body'] = examples.get(mediaType) ?? '';
  if (preferences.dynamic && mediaType === JSON_TYPE && schema) {
    // The generator is slow to load, and most runs never need it.
    const { generate } = await import('./generate.ts');
    const value = generate(schema, preferences.seed && `${preferences.seed} ${input.cursor}`);
    body = JSON.stringify(operation.pagination === 'cursor' ? asPage(value as { data: unknown[] }, input) : value);
  }
  const headers = { ...apiHeaders(), 'content-type': `${mediaType}; charset=utf-8` };
  return { status: operation.successStatus, headers, body };
}
