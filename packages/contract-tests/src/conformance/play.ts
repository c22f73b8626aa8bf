// Plays a scenario to a driver and judges it.
import { setTimeout as sleep } from 'node:timers/promises';
import { Driver } from './driver.ts';
import { absent, type Memory, mismatches } from './matchers.ts';
import type { Command, Outcome } from './protocol.ts';
import { apiKey, appId, type Expectation, type Scenario } from './scenario.ts';
import { ScriptedServer } from './scripted-server.ts';
import type { Sdk } from './sdk.ts';

/** Sends commands, and collects what is wrong with their outcomes. */
export class Judge {
  readonly faults: string[] = [];
  readonly #memory: Memory = new Map();
  readonly #driver: Driver;

  constructor(driver: Driver) {
    this.#driver = driver;
  }

  expect(name: string, actual: unknown, expected: unknown): void {
    if (expected !== undefined) this.faults.push(...mismatches(actual, expected, name, this.#memory));
  }

  async step({ value, error, ms, ...command }: Command & Expectation): Promise<Outcome> {
    const name = command.do === 'call' ? command.operation : command.do;
    const started = performance.now();
    const outcome = await this.#driver.send(command as Command);
    this.expect(`${name}: ms`, Math.round(performance.now() - started), ms);
    this.expect(`${name}: error`, outcome.error, error ?? absent);
    if (!outcome.error) this.expect(`${name}: value`, outcome.value, value);
    if (JSON.stringify(outcome).includes(apiKey)) this.faults.push(`${name} shows the API key`);
    return outcome;
  }
}

const everyRequest = {
  headers: { authorization: `Bearer ${apiKey}`, 'user-agent': /^pushizo-[a-z]+\/\d+\.\d+\.\d+/, upgrade: absent },
};

function judgeWire(judge: Judge, scenario: Scenario, { requests, rejected }: ScriptedServer): void {
  judge.expect('requests', typeof scenario.requests === 'number' ? requests.length : requests, scenario.requests);
  for (const request of requests.slice(0, 5)) judge.expect('a request', request, everyRequest);
  const keys = requests.map((request) => request.headers['idempotency-key']);
  const retryWaits = requests.filter((_, i) => keys[i] && keys[i] === keys[i - 1]).map((request) => request.gap);
  const totals = {
    rejected,
    sockets: new Set(requests.map((request) => request.socket)).size,
    keys: new Set(keys.filter(Boolean)).size,
    retrySpread: Math.max(...retryWaits) - Math.min(...retryWaits),
  };
  judge.expect('totals', totals, scenario.totals);
}

/** Returns what went wrong, if anything. */
export async function play(scenario: Scenario, sdk: Sdk, shared: Driver): Promise<string[]> {
  const server = new ScriptedServer(scenario.replies ?? [], scenario.limits);
  await server.listen();
  const withUrl = <T>(value: T): T => JSON.parse(JSON.stringify(value).replaceAll('{url}', server.url));
  const own = scenario.env && new Driver(sdk, withUrl(scenario.env));
  const judge = new Judge(own ?? shared);
  let listening: Promise<void> | undefined;
  try {
    await judge.step({ do: 'client', options: withUrl({ apiKey, appId, baseUrl: '{url}', ...scenario.client }) });
    if (judge.faults.length > 0) return judge.faults;
    for (const step of scenario.steps) {
      if (step.do === 'pause') await sleep(step.ms);
      else if (step.do === 'stopListening') server.close();
      else if (step.do === 'listenAgain') listening = sleep(step.afterMs).then(() => server.listen());
      else await judge.step(step.do === 'client' ? { ...step, options: withUrl(step.options) } : step);
    }
    judgeWire(judge, scenario, server);
    return judge.faults;
  } finally {
    await listening;
    server.close();
    await own?.close();
  }
}
