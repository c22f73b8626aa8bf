import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compare, received, ref, sent } from './support.ts';

const runs = { numRuns: Number(process.env.RUNS ?? 200) };
const small = fc.integer({ min: 0, max: 3 });
const name = fc.constantFrom('a', 'b');
const scalar = fc.constantFrom(null, true, 0, 1, 2, 3, 4, 1.5, '', 'a', 'b', 'ab', 'abcd');
const typed = (type, keywords) => fc.record({ type: fc.constant(type), ...keywords }, { requiredKeys: ['type'] });

const { schema, value } = fc.letrec((tie) => ({
  schema: fc.oneof(
    { maxDepth: 2 },
    typed('string', { minLength: small, maxLength: small, pattern: fc.constantFrom('^a', 'b$') }),
    typed('integer', { minimum: small, exclusiveMaximum: small, multipleOf: fc.constantFrom(1, 2) }),
    typed('number', { maximum: small }),
    fc.record({ enum: fc.uniqueArray(scalar, { minLength: 1, maxLength: 3 }) }),
    typed('array', { items: tie('schema'), maxItems: small, uniqueItems: fc.boolean() }),
    typed('object', {
      properties: fc.dictionary(name, tie('schema')),
      required: fc.uniqueArray(name),
      additionalProperties: fc.oneof(fc.boolean(), tie('schema')),
    }),
    fc.record({ anyOf: fc.tuple(tie('schema'), tie('schema')) }),
    fc.record({ allOf: fc.tuple(tie('schema'), tie('schema')) }),
  ),
  value: fc.oneof({ maxDepth: 2 }, scalar, fc.array(tie('value'), { maxLength: 3 }), fc.dictionary(name, tie('value'))),
}));

const places = (node) =>
  Object.entries(node)
    .flatMap(([key, inner]) => (typeof inner === 'object' && inner && key !== 'enum' ? places(inner) : []))
    .concat(node.type || node.enum || node.anyOf || node.allOf ? [node] : []);

/** A copy with one of its schemas replaced. */
function edited(original, at, edit) {
  const copy = JSON.parse(JSON.stringify(original));
  const all = places(copy);
  const node = all[at % all.length];
  const replacement = edit({ ...node });
  for (const key of Object.keys(node)) delete node[key];
  Object.assign(node, replacement);
  return copy;
}

test('a description is compatible with itself and with a refactoring of itself', () => {
  const refactoring = fc.constantFrom(
    (node) => node,
    (node) => ({ allOf: Object.entries(node).map(([key, inner]) => (key === 'type' ? { type: inner } : node)) }),
    (node) => ({ anyOf: [node] }),
    (node) => (node.anyOf ? { anyOf: node.anyOf.toReversed() } : node),
    (node) => (node.enum ? { anyOf: node.enum.map((one) => ({ const: one })) } : node),
    (node, schemas) => Object.assign(schemas, { Moved: node }) && ref('Moved'),
  );
  fc.assert(
    fc.property(schema, fc.nat(), refactoring, fc.constantFrom(sent, received), (before, at, refactor, as) => {
      const schemas = {};
      const after = edited(before, at, (node) => refactor(node, schemas));
      expect(compare(as(before), as(after, schemas), { level: 'wire' }).breaking).toEqual([]);
    }),
    runs,
  );
});

test('an edit that rejects a value is reported, and every proof holds', () => {
  const ajv = new Ajv2020({ strict: false, validateSchema: false });
  const values = fc.sample(value, 300);
  let rejections = 0;
  fc.assert(
    fc.property(schema, fc.nat(), schema, fc.boolean(), (before, at, other, merge) => {
      const after = edited(before, at, (node) => (merge && node.type === other.type ? { ...node, ...other } : other));
      const [was, is] = [ajv.compile(before), ajv.compile(after)];
      if (!values.some((one) => was(one) && !is(one))) return;
      rejections++;
      for (const { breaking, compatible } of [
        compare(sent(before), sent(after)),
        compare(received(after), received(before)),
      ]) {
        // Declaring a property of an open object rejects only values that nothing promised to take.
        const declared = compatible.filter(({ rule }) => /^(required-)?property-added$/.test(rule));
        expect([...breaking, ...declared]).not.toEqual([]);
        for (const { proof } of breaking.filter((finding) => finding.proof?.scope === 'whole')) {
          expect([was(proof.value), is(proof.value)]).toEqual([true, false]);
        }
      }
    }),
    runs,
  );
  expect(rejections).toBeGreaterThan(runs.numRuns / 4);
});
