import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rules } from '../src/index.ts';
import { api, breaks, compare, integer, json, object, query, received, ref, sent, text } from './support.ts';

const id = { ...text, readOnly: true };
const person = object({ name: text }, ['name']);
const kind = (name, open = false) => object({ kind: { enum: [name], 'x-open-enum': open } }, ['kind']);
const union = (...branches) => ({ oneOf: branches, discriminator: { propertyName: 'kind' } });
const webhook = (schema) => ({ webhooks: { made: { post: { requestBody: json(schema) } } } });
const callback = (schema) => api({ callbacks: { done: { '{$url}': { post: { requestBody: json(schema) } } } } });
const closed = (schema) => ({ allOf: [schema], unevaluatedProperties: false });
const tree = (value) => ({ Tree: object({ value, children: { type: 'array', items: ref('Tree') } }) });
const nullable = [{ ...text, nullable: true }, { type: ['string', 'null'] }, { anyOf: [text, { type: 'null' }] }];

test.each([
  ['a readOnly property becomes required', sent(object({ id })), sent(object({ id }, ['id'])), []],
  ['a readOnly property tightens', sent(object({ id })), sent(object({ id: { ...id, maxLength: 3 } })), []],
  ['properties move into allOf', sent(person), sent({ allOf: [object({ name: text }), { required: ['name'] }] }), []],
  ['a schema moves behind $ref', received(person), received(ref('P'), { P: person }), []],
  ...nullable.flatMap((a) =>
    nullable.flatMap((b) => [sent, received].map((as) => ['null is respelt', as(a), as(b), []])),
  ),
  [
    'a required parameter at path level',
    api({}),
    { paths: { '/a': { parameters: [{ name: 'q', in: 'query', required: true }], post: {} } } },
    ['wire required-parameter-added'],
  ],
  [
    'map values change type',
    sent({ additionalProperties: text }),
    sent({ additionalProperties: integer }),
    ['wire type-changed'],
  ],
  [
    'a response oneOf grows',
    received(union(kind('a'), kind('b'))),
    received(union(kind('a'), kind('b'), kind('c'))),
    ['wire branch-added'],
  ],
  [
    'an open union grows',
    received(union(kind('a', true), kind('b'))),
    received(union(kind('a', true), kind('b'), kind('c'))),
    [],
  ],
  ['a webhook loses a field', webhook(person), webhook(object({})), ['wire property-removed']],
  ['a callback loses a field', callback(person), callback(object({})), ['wire property-removed']],
  ['a webhook gains a required field', webhook(object({})), webhook(person), []],
  ['authentication is demanded', api({}), api({ security: [{ key: [] }] }), ['wire security-tightened']],
  ['an operation is renamed', api({ operationId: 'a' }), api({ operationId: 'b' }), ['sdk operation-renamed']],
  ['a schema is renamed', sent(ref('P'), { P: person }), sent(ref('Q'), { Q: person }), ['sdk schema-renamed']],
  [
    'path arguments swap',
    { paths: { '/{a}/{b}': { get: {} } } },
    { paths: { '/{b}/{a}': { get: {} } } },
    ['sdk path-arguments-changed'],
  ],
  [
    'a recursive schema changes',
    sent(ref('Tree'), tree(text)),
    sent(ref('Tree'), tree(integer)),
    ['wire type-changed'],
  ],
  ['a closed twin gains a field', sent(closed(object({}))), sent(closed(object({ a: text }))), []],
  [
    'a closed twin loses a field',
    sent(closed(object({ a: text }))),
    sent(closed(object({}))),
    ['wire property-removed'],
  ],
  ['a closed enum grows', received({ enum: [1] }), received({ enum: [1, 2] }), ['wire enum-value-added']],
  ['an open enum grows', received({ 'x-extensible-enum': [1] }), received({ 'x-extensible-enum': [1, 2] }), []],
  [
    'anyOf becomes oneOf',
    sent({ anyOf: [integer, { type: 'number' }] }),
    sent({ oneOf: [integer, { type: 'number' }] }),
    ['wire branches-overlap'],
  ],
  ['a query integer becomes text', query(integer), query(text), ['sdk type-changed']],
  [
    'a list is no longer exploded',
    query({ type: 'array' }),
    query({ type: 'array' }, { explode: false }),
    ['wire serialization-changed'],
  ],
  ['a scope is added', api({ 'x-scopes': ['a'] }), api({ 'x-scopes': ['a', 'b'] }), []],
  ['a scope is lost', api({ 'x-scopes': ['a', 'b'] }), api({ 'x-scopes': ['a'] }), ['wire access-narrowed']],
  ['an organization key is needed', api({}), api({ 'x-org-key': true }), ['wire access-narrowed']],
  ['pagination is lost', api({ 'x-pagination': 'cursor' }), api({}), ['sdk pagination-changed']],
  ['repeating is no longer safe', api({ 'x-safe-to-repeat': true }), api({}), ['sdk idempotency-lost']],
  [
    'keys are no longer honoured',
    api({ parameters: [{ name: 'Idempotency-Key', in: 'header' }] }),
    api({}),
    ['sdk idempotency-lost'],
  ],
  [
    'a success status changes',
    api({ responses: { 200: {} } }),
    api({ responses: { 201: {} } }),
    ['wire status-removed'],
  ],
  ['removal before the sunset', api({ deprecated: true, 'x-sunset': '2031-01-01' }), {}, ['wire deprecated-removed']],
  ['removal after the sunset', api({ deprecated: true, 'x-sunset': '2029-01-01' }), {}, []],
])('%s', (_name, before, after, expected) => {
  expect(breaks(before, after)).toEqual(expected);
});

test('an edit to a shared schema is one finding, with its operations and a proof', () => {
  const operation = {
    requestBody: json(object({ tags: { type: 'array', items: ref('Tag') } })),
    responses: { 200: json(ref('Tag')) },
  };
  const version = (maxLength) => ({
    paths: { '/a': { post: operation, put: operation } },
    components: { schemas: { Tag: { ...text, maxLength } } },
  });
  expect(compare(version(9), version(2))).toMatchObject({
    breaking: [
      { operations: ['POST /a', 'PUT /a'], proof: { value: { tags: ['aaa'] }, acceptedBy: 'base', scope: 'whole' } },
    ],
    compatible: [],
  });
});

test('a change late in a cycle of references reaches every way into the cycle', () => {
  const version = (value) => ({
    paths: { '/a': { post: { requestBody: json(ref('A')) }, put: { requestBody: json(ref('B')) } } },
    components: { schemas: { A: object({ b: ref('B'), value }), B: object({ a: ref('A') }) } },
  });
  expect(compare(version(text), version(integer)).breaking).toMatchObject([{ operations: ['POST /a', 'PUT /a'] }]);
});

test.each([[[]], [['name']]])('a removed response field has a proof when `required` stays %j', (required) => {
  const { breaking } = compare(received(object({ name: text }, required)), received(object({}, required)));
  expect(breaking).toMatchObject([{ proof: { value: { name: null }, acceptedBy: 'revision' } }]);
});

test('the README lists every rule', () => {
  const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8').replace(/ +/g, ' ');
  for (const [name, rule] of Object.entries(rules)) {
    expect(readme).toContain(`| \`${name}\` | ${rule.sent} | ${rule.received} | ${rule.summary} |`);
  }
});
