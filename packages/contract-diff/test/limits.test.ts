import fc from 'fast-check';
import { expect, test } from 'vitest';
import { onlyMatching } from '../src/schema/patterns.ts';
import { api, breaks, compare, integer, query, received, sent, text } from './support.ts';

const matching = (pattern, more = {}) => ({ ...text, pattern, ...more });
const int = (format, more = {}) => ({ ...integer, format, ...more });
const percent = { minimum: 0, maximum: 100 };
const uuid = { ...text, format: 'uuid' };
const tightened = ['wire constraint-tightened'];

test.each([
  ['a pattern allows more', matching('^[a-z]+$'), matching('^[a-z0-9]+$'), []],
  ['a pattern allows less', matching('^[a-z0-9]+$'), matching('^[a-z]+$'), tightened],
  ['a pattern is respelt', matching('^\\d\\-\\d+$'), matching('^[0-9]-[0-9]+$'), []],
  ['a pattern gains an anchor', matching('^a'), matching('^a$'), tightened],
  ['a pattern has a lookahead', matching('^(?!b)a'), matching('a'), ['wire constraint-changed']],
  ['a pattern has too many states', matching('a.{30}$'), matching('a.{31}$'), ['wire constraint-changed']],
  ['a length that the pattern implies', matching('^a{3}$'), matching('^a{3}$', { maxLength: 3 }), []],
  ['a length that cuts into the pattern', matching('^a{3,4}$'), matching('^a{3,4}$', { maxLength: 3 }), tightened],
  ['a length that the format implies', uuid, { ...uuid, maxLength: 36 }, []],
  ['a length that no such value has', uuid, { ...uuid, maxLength: 35 }, tightened],
  ['a format that the bounds imply', int(undefined, percent), int('int32', percent), []],
  ['a format that holds another', int('uint8'), int('int32'), []],
  ['a format that holds half of another', int('uint8'), int('int8'), ['wire constraint-changed']],
  ['a bound that the format implies', int('int32'), int('int32', { maximum: 2 ** 31 - 1 }), []],
  ['a bound inside the format', int('int32'), int('int32', { exclusiveMaximum: 2 ** 31 - 1 }), tightened],
  ['one item must be unique', { maxItems: 1 }, { maxItems: 1, uniqueItems: true }, []],
])('%s', (_name, before, after, expected) => {
  expect(breaks(sent(before), sent(after))).toEqual(expected);
  expect(breaks(received(after), received(before))).toHaveLength(expected.length);
});

test.each([
  ['numbers become their texts', { enum: [1, 2] }, { enum: ['1', '2'] }, ['sdk type-changed']],
  ['texts become their numbers', { enum: ['1', '2'] }, { ...integer, maximum: 2 }, ['sdk type-changed']],
  ['a number has no text', { enum: [1, 2] }, { enum: ['1'] }, ['wire type-changed']],
  ['a switch gains a position', { type: 'boolean' }, { enum: ['true', 'false', 'auto'] }, ['sdk type-changed']],
  ['a default is written alike', { ...integer, default: 1 }, { ...text, default: '1' }, ['sdk type-changed']],
  ['a default changes', { default: 1 }, { default: 2 }, ['wire default-changed']],
])('in a query, %s', (_name, before, after, expected) => {
  expect(breaks(query(before), query(after))).toEqual(expected);
});

test("a required parameter's default may change", () => {
  expect(breaks(...[1, 2].map((value) => query({ default: value }, { required: true })))).toEqual([]);
});

test('a header may have the name of a field', () => {
  const version = (schema) => api({ responses: { 200: { headers: { description: { schema } } } } });
  expect(breaks(version(integer), version(text))).toEqual(['wire type-changed']);
});

test('a narrowed pattern is proved where no usual sample shows it', () => {
  const [{ proof }] = compare(sent(matching('^[a-z]$')), sent(matching('^[a-ln-z]$'))).breaking;
  expect(proof.value).toBe('m');
});

test('patterns differ just where the regular expression engine says so', () => {
  const piece = fc.constantFrom('a', 'b', '[ab]', 'a*', 'b+', '(a|bb)', '.?', 'a{2}');
  const branch = fc
    .tuple(fc.constantFrom('', '^'), fc.array(piece, { maxLength: 3 }), fc.constantFrom('', '$'))
    .map((parts) => parts.flat().join(''));
  const pattern = fc.array(branch, { minLength: 1, maxLength: 2 }).map((branches) => branches.join('|'));
  const texts = fc.array(fc.string({ unit: fc.constantFrom('a', 'b', 'c'), maxLength: 4 }), { minLength: 20 });
  fc.assert(
    fc.property(pattern, pattern, texts, (narrow, wide, samples) => {
      const separates = (one) => new RegExp(narrow, 'u').test(one) && !new RegExp(wide, 'u').test(one);
      const [found] = onlyMatching(narrow, wide);
      expect(found === undefined ? !samples.some(separates) : separates(found)).toBe(true);
    }),
  );
});
