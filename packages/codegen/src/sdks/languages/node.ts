// The Node SDK has a generator of its own, so only its snippet is here.
import type { Method } from '../model.ts';
import { type LiteralStyle, literal } from '../text.ts';

const quote = (value: unknown): string =>
  typeof value === 'string' && !value.includes("'") ? `'${JSON.stringify(value).slice(1, -1)}'` : JSON.stringify(value);

const style: LiteralStyle = {
  indent: '  ',
  list: ['[', ']'],
  map: ['{ ', ' }'],
  entry: (key, value) => `${/^[a-z_]\w*$/i.test(key) ? key : quote(key)}: ${value}`,
  scalar: quote,
};

function snippet({ id, example, page }: Method): string {
  const input = example.body ?? (Object.keys(example.query).length > 0 ? example.query : undefined);
  const values = [...example.path, ...(input === undefined ? [] : [input])];
  const call = `hs.${id}(${values.map((value) => literal(value, style)).join(', ')})`;
  return page ? `for await (const item of ${call}) {\n  console.log(item);\n}` : `const result = await ${call};`;
}

export const node = { snippet };
