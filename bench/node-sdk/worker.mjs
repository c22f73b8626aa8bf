// Usage: worker.mjs TASK CONTENDER URL ENTRIES. Does one task in a fresh process, and prints its figures as JSON.
import { contenders, message } from './contenders.mjs';

const [task = '', contender = '', url = '', entries = '{}'] = process.argv.slice(2);
/** @type {import('./contenders.mjs').Load} */
const load = (name) => import(JSON.parse(entries)[name]);

/** @param {string} path */
async function pushizo(path) {
  const { Pushizo } = await load('@pushizo/node');
  return new Pushizo({ apiKey: 'hs_test_bench', appId: 'app_1', baseUrl: url + path });
}

function heap() {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

/** @type {Record<string, () => Promise<Record<string, number>>>} */
const tasks = {
  async coldStart() {
    const start = performance.now();
    const client = await contenders[contender]?.(url, load);
    const constructed = performance.now() - start;
    await client?.post();
    return { constructed, answered: performance.now() - start };
  },

  async pacing() {
    const hs = await pushizo('/paced');
    const start = performance.now();
    const results = await Promise.allSettled(Array.from({ length: 1000 }, () => hs.notifications.create(message)));
    const seconds = (performance.now() - start) / 1000;
    const completed = results.filter(({ status }) => status === 'fulfilled').length;
    return { seconds, completed, ...(await hs.request('GET', '/counts')) };
  },

  async queue() {
    const hs = await pushizo('');
    await hs.notifications.create(message);
    /** @param {number} count */
    async function bytesEach(count) {
      const before = heap();
      const calls = Array.from({ length: count }, () => hs.notifications.create(message));
      const bytes = heap() - before;
      await Promise.all(calls);
      return bytes / count;
    }
    return { small: await bytesEach(10_000), large: await bytesEach(100_000) };
  },

  async walk() {
    const hs = await pushizo('/walk');
    for (let warm = 0; warm < 200; warm++) await hs.users.list();
    const before = heap();
    /** @type {WeakRef<object>[]} The first item of each page that is still in memory. */
    let alive = [];
    let [items, pages, bytes] = [0, 0, 0];
    for await (const user of hs.users.list()) {
      if (items % 200 === 0) alive.push(new WeakRef(user));
      if (++items % 100_000 !== 0) continue;
      bytes = Math.max(bytes, heap() - before);
      alive = alive.filter((reference) => reference.deref());
      pages = Math.max(pages, alive.length);
    }
    return { items, pages, bytes };
  },
};

console.log(JSON.stringify(await tasks[task]?.()));
process.exit();
