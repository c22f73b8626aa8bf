// Who is kept out, for every operation of the contract.
import { isDeepStrictEqual } from 'node:util';
import { flatDocument, operations } from '@pushizo/openapi';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { differences, requestsOn } from './requests.ts';
import { openStage } from './stage.ts';
import { furnish } from './tenant.ts';

// Each test makes hundreds of requests.
vi.setConfig({ testTimeout: 240_000, hookTimeout: 240_000 });

let stage = null;
let own = null;
let sibling = null;
let stranger = null;

beforeAll(async () => {
  stage = await openStage();
  own = await furnish(stage, stage.apiKey, 'own');
  sibling = await furnish(stage, stage.apiKey, 'sibling');
  stranger = await furnish(stage, stage.otherKey, 'stranger');
});
afterAll(() => stage?.close());

/** The operations, among those that take a key, that do not answer with `status` to the key that `keyFor` gives. */
async function answeredOtherwise(status, keyFor, applies = (_operation) => true) {
  const requests = requestsOn(own).usual.filter(({ operation }) => operation.audience === 'api' && applies(operation));
  expect(requests).not.toEqual([]);
  const others = [];
  for (const { operation, input } of requests) {
    const answer = await own.request(operation.id, { ...input, key: await keyFor(operation) });
    if (answer.status !== status) others.push(`${operation.id}: ${answer.status}`);
  }
  return others;
}

test('no key is 401', async () => {
  expect(await answeredOtherwise(401, () => null)).toEqual([]);
});

test('a key with every scope but those that the operation takes is 403', async () => {
  const keys = new Map();
  const narrowKey = ({ scopes }) => {
    const rest = flatDocument.components.schemas.Scope.enum.filter((scope) => ![...scopes, 'admin'].includes(scope));
    const name = rest.join();
    return keys.get(name) ?? keys.set(name, own.newKey(rest)).get(name);
  };
  expect(await answeredOtherwise(403, narrowKey, ({ needsOrgKey }) => !needsOrgKey)).toEqual([]);
  // An app key would be refused on these whatever its scopes.
  expect(
    await answeredOtherwise(
      403,
      () => stage.narrowOrgKey,
      ({ needsOrgKey }) => needsOrgKey,
    ),
  ).toEqual([]);
});

test('an app key on an operation of the organization is 403', async () => {
  const key = await own.newKey(['admin']);
  expect(
    await answeredOtherwise(
      403,
      () => key,
      ({ needsOrgKey }) => needsOrgKey,
    ),
  ).toEqual([]);
});

function take(mine, theirs, [name, ...rest]) {
  if (name === undefined) return theirs;
  return Object.assign(Array.isArray(mine) ? [...mine] : { ...mine }, { [name]: take(mine[name], theirs[name], rest) });
}

/** One's own request with the other tenant's values: each alone, all of them under one's own app, and all of them. */
function trespasses({ operation, input }, theirs) {
  const places = differences(input, theirs);
  const inApp = places.filter((place) => place.at(-1) !== 'app_id');
  const alone = (chosen) => chosen.filter((place) => place.at(-1) !== 'token_hash').map((place) => [place]);
  // A client has no key, so under the other app's id it is simply that app's client.
  const choices = operation.audience === 'client' ? [...alone(inApp), inApp] : [...alone(places), inApp, places];
  return choices
    .filter((choice, index) => choice.length > 0 && index === choices.findIndex((c) => isDeepStrictEqual(c, choice)))
    .map((choice) => ({
      label: `${operation.id} with their ${choice.map((place) => place.join('.')).join(' and ')}`,
      input: choice.reduce((mixed, place) => take(mixed, theirs, place), input),
    }));
}

/** All that the API shows of a tenant, apart from reports up to the present moment and reads that leave something behind. */
async function everythingOf(tenant) {
  const unsteady = /^(analytics\.|organization\.usage|users\.export|notifications\.history|system\.)/;
  const shown = {};
  for (const { operation, input } of requestsOn(tenant).usual) {
    if (operation.method !== 'GET' || unsteady.test(operation.id)) continue;
    if (operation.needsOrgKey && tenant.orgKey === own.orgKey) continue;
    const { status, text } = await tenant.request(operation.id, input);
    expect(status, `${operation.id}: ${text}`).toBe(200);
    // Links to files are signed afresh each time.
    shown[operation.id] = JSON.parse(text, (name, value) => (name === 'download_url' ? undefined : value));
  }
  return { shown, outbox: await stage.outbox.list({ app_id: tenant.app_id }) };
}

describe.each([
  ['another organization, with an organization key', () => stranger, () => own.orgKey],
  ['a sibling app, with an app key', () => sibling, () => own.newKey(['admin'])],
])('%s', (_name, otherTenant, keyOf) => {
  test('its ids are refused or find nothing, and its data stays as it was', async () => {
    const [other, key] = [otherTenant(), await keyOf()];
    const before = await everythingOf(other);
    const theirs = requestsOn(other).all;
    const admitted = [];
    const tried = new Set();
    for (const [index, request] of requestsOn(own).all.entries()) {
      for (const { label, input } of trespasses(request, theirs[index].input)) {
        const { status, body } = await own.request(request.operation.id, { ...input, key });
        const keptOut = status < 300 ? request.finds?.(body) === 0 : [400, 403, 404].includes(status);
        if (!keptOut) admitted.push(`${label}: ${status}`);
        tried.add(request.operation.id);
      }
    }
    expect(admitted).toEqual([]);
    expect(await everythingOf(other)).toEqual(before);
    const untried = operations.filter(
      ({ id, audience, needsOrgKey }) => audience === 'api' && !needsOrgKey && !tried.has(id),
    );
    expect(untried).toEqual([]);
  });
});

test("the same requests with one's own ids are admitted, and change nothing of the others", async () => {
  const tenant = await furnish(stage, stage.apiKey, 'control');
  const appKey = await tenant.newKey(['admin']);
  const before = [await everythingOf(sibling), await everythingOf(stranger)];
  // What deletes goes last, and a part before its whole.
  const rank = ({ operation: { method, path } }) => (method === 'DELETE' ? 1000 - path.length : 0);
  const refused = [];
  for (const { operation, input, finds } of requestsOn(tenant).all.sort((a, b) => rank(a) - rank(b))) {
    const key = operation.needsOrgKey ? tenant.orgKey : appKey;
    const { status, body, text } = await tenant.request(operation.id, { ...input, key });
    // A conflict is about the state of something that was found.
    if (status < 300 ? finds?.(body) === 0 : status !== 409) refused.push(`${operation.id}: ${status} ${text}`);
  }
  expect(refused).toEqual([]);
  expect([await everythingOf(sibling), await everythingOf(stranger)]).toEqual(before);
});
