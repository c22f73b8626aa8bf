import { operations } from '@pushizo/openapi';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { node } from '../src/sdks/languages/node.ts';
import { api, methods } from '../src/sdks/prepare.ts';
import { namesIn } from '../src/sdks/schemas.ts';
import { wrap } from '../src/sdks/text.ts';

const method = (id) => methods.find((method) => method.id === id);
const model = (name) => api.objects.find((model) => model.name === name);

test('every /v1 operation is a method', () => {
  const ids = operations.filter(({ path }) => path.startsWith('/v1/')).map(({ id }) => id);
  expect(methods.map(({ id }) => id).sort()).toEqual(ids.sort());
});

test('every type that is mentioned has a model', () => {
  const known = new Set([...api.objects, ...api.enums].map(({ name }) => name));
  const types = [
    ...api.objects.flatMap(({ fields }) => fields.map(({ type }) => type)),
    ...methods.flatMap(({ result, query, body }) => [result, body?.type ?? result, ...query.map(({ type }) => type)]),
  ];
  expect(types.flatMap(namesIn).filter((name) => !known.has(name))).toEqual([]);
});

test('the app id, the cursor and the format each have their place', () => {
  const ids = ['users.list', 'notifications.list', 'notifications.create', 'organization.auditLogs'];
  expect(ids.map((id) => method(id).appId)).toEqual(['path', 'query', 'body', undefined]);
  expect(['users.list', 'users.search'].map((id) => method(id).page.cursorIn)).toEqual(['query', 'body']);
  expect(['analytics.messages', 'analytics.funnel'].map((id) => method(id).csv)).toEqual(['query', 'body']);
});

test('a closed twin is its open shape only when their fields are the same', () => {
  expect(model('ButtonInput')).toBeUndefined();
  expect(model('Button')).toMatchObject({ inRequests: true, inResponses: true });
  expect(model('FilterNode').recursive).toBe(true);
  expect(model('SegmentInput')).toMatchObject({ inRequests: true, inResponses: false });
});

test('a union requires only what all its variants require', () => {
  const required = model('InAppAction').fields.filter((field) => field.required);
  expect(required.map(({ name }) => name)).toEqual(['type']);
});

test('the values of an enum have distinct names in any letter case', () => {
  for (const { values, names } of api.enums) {
    expect(new Set(names.map((name) => name.replaceAll('_', ''))).size).toBe(values.length);
  }
});

test('a Node snippet passes the example to its method', async () => {
  const AsyncFunction = (async () => {}).constructor;
  for (const each of methods) {
    let given = [];
    const record = (...values) => {
      given = values;
      return [];
    };
    await AsyncFunction('hs', node.snippet(each))({ [each.resource]: { [each.name]: record } });
    expect(given).toEqual(expect.arrayContaining([...each.example.path, ...[each.example.body ?? []].flat()]));
  }
});

test('wrapping keeps every word, and only a single word may be too long', () => {
  fc.assert(
    fc.property(fc.lorem({ maxCount: 60 }), fc.integer({ min: 5, max: 80 }), (text, width) => {
      const lines = wrap(text, width);
      expect(lines.join(' ')).toBe(text);
      expect(lines.filter((line) => line.length > width && line.includes(' '))).toEqual([]);
    }),
  );
});
