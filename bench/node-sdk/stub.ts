// The loopback API that every contender calls. It runs in a process of its own, and prints its URL.
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';

const user = (index: number): object => ({
  id: `usr_01JGKX0A3F5H7K9M2P4R6T${String(index).padStart(4, '0')}`,
  app_id: 'app_01JGKX0A3F5H7K9M2P4R6T8V0W',
  external_id: `customer_${index}`,
  aliases: { crm_id: `crm-${index * 7919}`, shop_id: `shop-${index * 104729}` },
  tags: { plan: 'pro', city: 'Izmir', cohort: `2026-${index % 52}`, newsletter: 'weekly' },
  properties: { first_name: 'Deniz', orders: index, lifetime_value: index * 12.5, interests: ['books', 'music'] },
  session_count: index * 3,
  subscription_count: 2,
  language: 'tr',
  timezone: 'Europe/Istanbul',
  country: 'TR',
  last_active_at: '2027-01-04T09:30:00.000Z',
  created_at: '2026-03-04T09:30:00.000Z',
  updated_at: '2027-01-04T09:30:00.000Z',
});
const users = JSON.stringify(Array.from({ length: 200 }, (_, index) => user(index)));
const page = (next: string | null, data: string): Buffer =>
  Buffer.from(`{"has_more":${next !== null},"next_cursor":${JSON.stringify(next)},"data":${data}}`);
// One letter outside Latin-1 makes V8 decode and parse a whole page the slow way, for every contender.
const pages = { ascii: page(null, users), turkish: page(null, users.replaceAll('Izmir', 'İzmir')) };
let onlyPage = pages.ascii;
const receipt =
  '{"id":"msg_01JGKX6C1E3G5J7M9P2R4T6V8X","status":"queued","recipients_estimate":1,"external_id_missing":[]}';

function answer(res: ServerResponse, status: number, body: string | Buffer, limit = 1e6, remaining = limit - 1): void {
  res.writeHead(status, {
    'content-type': 'application/json',
    'content-length': body.length,
    'x-request-id': 'req_01JGKX4T7Q9ZB2M5N8R3VWC6YD',
    'x-ratelimit-limit': limit,
    'x-ratelimit-remaining': remaining,
    'x-ratelimit-reset': 1,
    ...(status === 429 && { 'retry-after': '1' }),
  });
  res.end(body);
}

const LIMIT = 100;
const paced = { tokens: LIMIT, at: 0, rejected: 0, sockets: new Set<Socket>() };

function answerPaced(req: IncomingMessage, res: ServerResponse): void {
  const now = performance.now();
  paced.tokens = Math.min(LIMIT, paced.tokens + ((now - paced.at) * LIMIT) / 1000);
  paced.at = now;
  paced.sockets.add(req.socket);
  const passed = paced.tokens >= 1;
  if (passed) paced.tokens--;
  else paced.rejected++;
  answer(res, passed ? 200 : 429, passed ? receipt : '{}', LIMIT, Math.floor(paced.tokens));
}

/** `/page` picks the page that lists give, `/paced` has a bucket of 100 a second, and `/walk` a million items. */
function route(req: IncomingMessage, res: ServerResponse): void {
  const url = req.url ?? '';
  if (url.startsWith('/page/')) {
    onlyPage = url === '/page/turkish' ? pages.turkish : pages.ascii;
    answer(res, 200, '{}');
  } else if (url === '/paced/counts') {
    answer(res, 200, JSON.stringify({ rejected: paced.rejected, sockets: paced.sockets.size }));
  } else if (url.startsWith('/paced/')) {
    answerPaced(req, res);
  } else if (url.startsWith('/walk/')) {
    const next = Number(/cursor=(\d+)/.exec(url)?.[1] ?? 0) + 1;
    answer(res, 200, page(next < 5000 ? String(next) : null, users));
  } else {
    answer(res, 200, req.method === 'GET' ? onlyPage : receipt);
  }
}

const server = createServer({ keepAliveTimeout: 60_000 }, (req, res) => req.resume().on('end', () => route(req, res)));
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`));
process.stdin.resume().on('end', () => process.exit());
