// The harness itself: it must fail an SDK that misbehaves.
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { Driver } from '../src/conformance/driver.ts';
import { node } from '../src/conformance/languages/node.ts';
import { exactly, mismatches, same } from '../src/conformance/matchers.ts';
import { play } from '../src/conformance/play.ts';
import { scenarios } from '../src/conformance/scenarios/index.ts';
import { requireToolchain } from '../src/conformance/sdk.ts';
import { runSuite } from '../src/conformance/suite.ts';

const driver = new Driver(node);
afterAll(() => driver.close());

const faults = (actual, expected) => mismatches(actual, expected, 'value', new Map());

test('scenario ids are unique', () => {
  expect(new Set(scenarios.map(({ id }) => id)).size).toBe(scenarios.length);
});

test('`exactly` accepts a value, and refuses it with anything added', () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), (value, extra) => {
      expect(faults({ value }, exactly({ value }))).toEqual([]);
      expect(faults({ value, extra }, exactly({ value }))).not.toEqual([]);
    }),
  );
});

test('on the wire, null is not absent and a list is not a map', () => {
  expect(faults({}, exactly({ a: null }))).toHaveLength(1);
  expect(faults({ a: [] }, exactly({ a: {} }))).toHaveLength(1);
  expect(faults(['a', 'b'], [same('key'), same('key')])).toHaveLength(1);
});

test.each([
  ['keys/automatic-key-and-bytes-survive-a-retry', { autoIdempotencyKey: false }],
  ['retries/three-by-default', { maxRetries: 0 }],
  ['options/app-id-of-the-client-or-the-call', { appId: 'app_wrong' }],
])('%s fails a client with %o', async (id, client) => {
  const scenario = scenarios.find((scenario) => scenario.id === id);
  expect(await play(scenario, node, driver)).toEqual([]);
  expect(await play({ ...scenario, client }, node, driver)).not.toEqual([]);
});

test('a missing toolchain, a stale skip and a crashed driver are errors', async () => {
  await expect(requireToolchain({ ...node, needs: ['no-such-compiler'] })).rejects.toThrow(/no-such-compiler/);
  await expect(runSuite({ ...node, skips: { gone: 'why' } }, [])).rejects.toThrow(/no such scenario/);
  await expect(new Driver({ ...node, driver: 'false' }).send({ do: 'hooks' })).rejects.toThrow(/crashed/);
});
