// Usage: sdks.ts [LANGUAGE...]. Each SDK beside a bare loop on its own libraries, and beside the stock client.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { stockClient } from '@pushizo/codegen/sdks';
import { Driver } from '../packages/contract-tests/src/conformance/driver.ts';
import { chooseSdks } from '../packages/contract-tests/src/conformance/languages/index.ts';
import type { BenchCommand } from '../packages/contract-tests/src/conformance/protocol.ts';
import { apiKey, appId, exampleOf } from '../packages/contract-tests/src/conformance/scenario.ts';
import { requireToolchain, run, type Sdk } from '../packages/contract-tests/src/conformance/sdk.ts';
import { elapsed, figure, interleave, table } from './support/measure.ts';

type Bench = NonNullable<Sdk['bench']>;

const rounds = 7;
const roundMs = 150;

const { idempotency_key: _, ...body } = exampleOf('notifications.create').body as Record<string, unknown>;
const [user] = (exampleOf('users.list').result as { data: object[] }).data;
const users = Array.from({ length: 200 }, (_, n) => ({ ...user, external_id: `user_${n}` }));
const page = Buffer.from(JSON.stringify({ data: users, next_cursor: null, has_more: false }));
const receipt = Buffer.from(JSON.stringify(exampleOf('notifications.create').result));

let served = 0;
const stub = createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
  const [status, answer] = request.method === 'POST' ? [202, receipt] : [200, page];
  request.resume().on('end', () => {
    served++;
    response.writeHead(status, {
      'content-type': 'application/json',
      'content-length': answer.length,
      'x-request-id': 'req_bench',
      'x-ratelimit-limit': '1000000',
      'x-ratelimit-remaining': '999999',
      'x-ratelimit-reset': '1',
    });
    response.end(answer);
  });
});
await once(stub.listen(0, '127.0.0.1'), 'listening');
const baseUrl = `http://127.0.0.1:${(stub.address() as AddressInfo).port}`;

async function callsPerSecond(driver: Driver, command: BenchCommand): Promise<number> {
  served = 0;
  const started = performance.now();
  const outcome = await driver.send(command);
  if (outcome.error || served !== command.calls) {
    throw new Error(`${command.variant} made ${served} of ${command.calls} calls: ${JSON.stringify(outcome)}`);
  }
  return (1000 * command.calls) / (performance.now() - started);
}

async function compare(
  driver: Driver,
  work: BenchCommand['work'],
  { stock: withStock, warmUp = 6 }: Bench,
): Promise<string[]> {
  const contender = (variant: BenchCommand['variant']): (() => Promise<number>) => {
    let calls = 5;
    return async () => {
      const rate = await callsPerSecond(driver, { variant, work, body, calls });
      calls = Math.ceil((rate * roundMs) / 1000);
      return rate;
    };
  };
  const contenders = {
    ours: contender('ours'),
    bare: contender('bare'),
    stock: withStock ? contender('stock') : () => 0,
  };
  const { ours, bare, stock } = await interleave(contenders, { rounds, warmUp });
  const against = (other: number, target: number): string[] =>
    other ? [`${figure(other)}/s`, `${figure(ours / other)} (≥ ${target})`] : ['', ''];
  return [`${figure(ours)}/s`, ...against(bare, 0.8), ...against(stock, work === 'post' ? 1 : 2)];
}

type Load = NonNullable<Bench['load']>;

async function compareLoading(sdk: Sdk, load: Load, env: Record<string, string>): Promise<string[]> {
  const time = (command: string) => () => elapsed(() => run(sdk, command, { env }));
  const ms = await interleave({ ours: time(load.ours), stock: time(load.stock), nothing: time(load.nothing) });
  const [ours, stock] = [ms.ours - ms.nothing, ms.stock - ms.nothing];
  return [`${figure(ours)} ms`, '', '', `${figure(stock)} ms`, `${figure(ours / stock)} (≤ 0.5)`];
}

const rows: string[][] = [];
for (const sdk of chooseSdks(process.argv.slice(2))) {
  if (!sdk.bench) continue;
  const { stock, build, load } = sdk.bench;
  await requireToolchain(sdk);
  const STOCK = stock ? stockClient(stock.generator, stock.properties) : '';
  const env = { PUSHIZO_API_KEY: apiKey, PUSHIZO_APP_ID: appId, PUSHIZO_BASE_URL: baseUrl, STOCK };
  if (build) await run(sdk, build, { env });
  const driver = new Driver(sdk, env, sdk.bench.run);
  try {
    rows.push([sdk.name, 'small POST', ...(await compare(driver, 'post', sdk.bench))]);
    rows.push([sdk.name, '200-item page', ...(await compare(driver, 'page', sdk.bench))]);
  } finally {
    await driver.close();
  }
  if (load) rows.push([sdk.name, 'import and construct', ...(await compareLoading(sdk, load, env))]);
}
stub.close();
const head = ['SDK', 'Work', 'Ours', 'Bare loop', 'Ours ÷ bare (target)', 'Stock client', 'Ours ÷ stock (target)'];
console.log(table(head, rows));
