// The built Node SDK beside other APIs' SDKs and bare undici. Usage: node-sdk.ts [speed] [start] [load]
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { type Client, contenders } from './node-sdk/contenders.mjs';
import { figure, interleave, median, table, throughput } from './support/measure.ts';
import { installPeers } from './support/peers.ts';

const root = join(import.meta.dirname, '..');
const peers = {
  stripe: '23.4.0',
  openai: '7.83.0',
  '@knocklabs/node': '1.35.0',
  '@onesignal/node-onesignal': '5.18.0',
};
const names = Object.keys(contenders);
const parts = process.argv.length > 2 ? process.argv.slice(2) : ['speed', 'start', 'load'];

const node = (args: string[], cwd = root): string => execFileSync(process.execPath, args, { cwd, encoding: 'utf8' });

/** The file that `import` picks for each package, from a folder that has them. */
function entriesFrom(folder: string, packages: string[]): Record<string, string> {
  const script = 'console.log(JSON.stringify(process.argv.slice(1).map((name) => [name, import.meta.resolve(name)])))';
  return Object.fromEntries(JSON.parse(node(['--input-type=module', '-e', script, ...packages], folder)));
}

node(['--import', 'tsx', 'scripts/build.ts', 'packages/node']);
const entries = {
  ...entriesFrom(installPeers(peers), Object.keys(peers)),
  ...entriesFrom(join(root, 'packages/node'), ['@pushizo/node', 'undici/lib/dispatcher/pool.js']),
};
const stub = spawn(process.execPath, ['--import', 'tsx', 'bench/node-sdk/stub.ts'], { cwd: root });
const url = String((await once(stub.stdout, 'data'))[0]).trim();

function inFreshProcess<Figure extends string>(task: string, contender = 'pushizo'): Record<Figure, number> {
  const flags = task === 'coldStart' ? [] : ['--expose-gc'];
  return JSON.parse(node([...flags, 'bench/node-sdk/worker.mjs', task, contender, url, JSON.stringify(entries)]));
}

const byName = <T>(make: (name: string) => T): Record<string, T> =>
  Object.fromEntries(names.map((name) => [name, make(name)]));

function row(work: string, figures: Record<string, number>, target: string): (string | number)[] {
  const ratio = Number(figures.pushizo) / Number(figures.stripe);
  return [work, ...names.map((name) => Number(figures[name])), ratio.toFixed(2), target];
}

async function speed(): Promise<(string | number)[][]> {
  const clients = byName((name) => contenders[name]?.(url, (module) => import(String(entries[module]))));
  // By count, not by time, so that each is compiled to machine code even on a slow machine.
  for (const client of await Promise.all(Object.values(clients))) {
    for (let batch = 0; batch < 60; batch++) await Promise.all(Array.from({ length: 50 }, () => client?.post()));
  }
  async function rates(method: keyof Client, concurrency: number): Promise<Record<string, number>> {
    const run = async (name: string): Promise<number> =>
      throughput((await clients[name])?.[method] as () => unknown, { concurrency, ms: 150 });
    return interleave(
      byName((name) => () => run(name)),
      { rounds: 5, warmUp: 1 },
    );
  }
  const pageRates = (text: string): Promise<Record<string, number>> =>
    fetch(`${url}/page/${text}`).then(() => rates('page', 1));
  return [
    row('small POST, 50 at once (calls/s)', await rates('post', 50), '≥ 2.5'),
    row('small POST, one at a time (calls/s)', await rates('post', 1), '≥ 1.8'),
    row('200-item page, ASCII (pages/s)', await pageRates('ascii'), '≥ 1.4'),
    row('200-item page, Turkish (pages/s)', await pageRates('turkish'), '≥ 1.4'),
  ];
}

function start(): (string | number)[][] {
  const rounds = Array.from({ length: 5 }, () => byName((name) => inFreshProcess('coldStart', name)));
  const medians = (key: string): Record<string, number> =>
    byName((name) => median(rounds.map((round) => Number(round[name]?.[key]))));
  return [
    row('import and construct (ms)', medians('constructed'), '≤ 0.25'),
    row('import to first answer (ms)', medians('answered'), '≤ 0.6'),
  ];
}

function load(): (string | number)[][] {
  const pacing = inFreshProcess<'completed' | 'rejected' | 'seconds' | 'sockets'>('pacing');
  const queue = inFreshProcess<'small' | 'large'>('queue');
  const walk = inFreshProcess<'items' | 'pages' | 'bytes'>('walk');
  return [
    ['1,000 calls at 100 a second: completed', pacing.completed, '1,000'],
    ['… 429s', pacing.rejected, '≤ 10'],
    ['… seconds', pacing.seconds, '≤ 9.9 (the floor is 9)'],
    ['… sockets', pacing.sockets, '≤ 64'],
    ['queue of 10,000 calls: bytes a call', queue.small, ''],
    ['queue of 100,000 calls: bytes a call', queue.large, 'no more than above'],
    [`walk of ${figure(walk.items)} items: pages in memory`, walk.pages, '≤ 2'],
    ['… heap growth, with the cursors seen (KB)', walk.bytes / 1000, ''],
  ];
}

try {
  const compared = [...(parts.includes('speed') ? await speed() : []), ...(parts.includes('start') ? start() : [])];
  if (compared.length > 0) console.log(`${table(['Work', ...names, 'Ours ÷ stripe', 'Target'], compared)}\n`);
  if (parts.includes('load')) console.log(table(['Under load', 'Ours', 'Target'], load()));
} finally {
  stub.stdin.end();
}
