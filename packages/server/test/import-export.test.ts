import { gzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { defaultPlans } from '../src/core/plans.ts';
import { DAY } from '../src/core/time.ts';
import { seedUsers } from './large-data.ts';
import { hello, testServer } from './support.ts';

function form(file, type = 'csv_users') {
  const body = new FormData();
  body.set('file', new Blob([file]), 'users.csv');
  body.set('type', type);
  return { body };
}

async function load(server, file, type) {
  const { id } = await server.call('imports.create', form(file, type));
  await server.clock.advance(0);
  return server.call('imports.get', { path: { import_id: id } });
}

const download = async (url) => parse(await (await fetch(url)).text(), { columns: true });
const user = (server, value) => server.call('users.getByAlias', { path: { label: 'external_id', value } });

async function exported(server, body) {
  const { id } = await server.call('exports.create', { body });
  await server.clock.advance(0);
  return server.call('exports.get', { path: { export_id: id } });
}

const clean = 'external_id,email,phone,city\nu1,u1@example.com,+905551112233,İzmir\n';

test('a file gives the same user however it was saved', async () => {
  const server = await testServer();
  expect((await load(server, clean)).stats).toMatchObject({ created_users: 1, created_subscriptions: 2 });
  expect(await user(server, 'u1')).toMatchObject({ tags: { city: 'İzmir' }, channels: ['email', 'sms'] });
  for (const file of [
    `\uFEFFsep=;\r\nCustomers, January\r\n\r\n${clean.replaceAll(',', ';').replaceAll('\n', '\r\n')};;;\r\n`,
    Buffer.from(`\uFEFF${clean.replaceAll(',', '\t')}`, 'utf16le'),
    'City, "E-Mail", Phone Number, External ID,\n İzmir , U1@Example.com, "0090 555 111 22 33", u1,',
    gzipSync(clean),
  ]) {
    expect((await load(server, file)).stats).toMatchObject({ processed: 1, skipped: 1, errors: 0 });
  }
  expect((await server.call('imports.list')).data).toHaveLength(5);
  expect(await server.count('file_parts')).toBe(0);
});

test('bad rows go to the report with their line and cause, and good rows are kept', async () => {
  const server = await testServer();
  const rows = [
    'external_id,email',
    'a,a@example.com',
    '',
    'b,nope',
    '1.2E+11,',
    'c',
    '=d,d@example.com,extra',
    'caf\xe9,',
    'e,',
    'f,"open',
  ];
  const job = await load(server, Buffer.from(rows.join('\n'), 'latin1'));
  expect(job).toMatchObject({
    status: 'failed',
    error: expect.stringMatching(/after line 9.*unclosed quote/),
    stats: { created_users: 2, errors: 5 },
  });
  expect((await download(job.error_report_url)).map(({ line, cause }) => `${line} ${cause}`)).toEqual([
    '4 email: must be an email address',
    expect.stringMatching(/^5 external_id: .* lost digits/),
    '6 row: has 1 cells, and the header has 2',
    '7 row: has 3 cells, and the header has 2',
    expect.stringMatching(/^8 external_id: is not UTF-8/),
  ]);
});

test('an unusable upload is refused with its cause, and leaves nothing', async () => {
  const server = await testServer();
  for (const [upload, cause] of [
    [form('name\nx\n'), /no header row with the column external_id/],
    [form('PK\x03\x04'), /save it as CSV/],
    [form('email,E-mail\n'), /two columns/],
    [form(clean, 'other'), /^type: must be one of/],
    [form(gzipSync(clean).subarray(0, 20)), /damaged gzip/],
    [form(Buffer.alloc(51 * 2 ** 20)), /larger than the limit/],
    [{ body: {} }, /multipart/],
  ]) {
    expect(await server.refusal('imports.create', upload)).toMatchObject({
      status: 400,
      message: expect.stringMatching(cause),
    });
  }
  expect([await server.count('import_jobs'), await server.count('file_parts')]).toEqual([0, 0]);
});

test("OneSignal's export keeps devices, history and opt-outs", async () => {
  const server = await testServer();
  const rows = [
    'id,identifier,device_type,external_user_id,tags,last_active,session_count,invalid_identifier,web_auth,web_p256',
    '1,apns,0,u,"{""vip"":true}",2026-01-31 12:00:00,7,f,,',
    '2,https://push.example.com/1,5,u,,,,f,a,p',
    '3,u@example.com,11,u,,,,t,,',
    '4,fcm,1,,,01/02/2026,,f,,',
    '5,,5,,,,,t,,',
  ];
  const job = await load(server, gzipSync(rows.join('\n')), 'onesignal_players');
  expect(job.stats).toMatchObject({ processed: 5, created_users: 1, created_subscriptions: 3, skipped: 1, errors: 1 });
  expect((await download(job.error_report_url))[0].cause).toMatch(/last_active: "01\/02\/2026" is ambiguous/);
  const found = await user(server, 'u');
  expect(found).toMatchObject({ tags: { vip: 'true' }, session_count: 7, last_active_at: '2026-01-31T12:00:00.000Z' });
  expect(found.subscriptions.map(({ channel, status }) => `${channel} ${status}`)).toEqual([
    'ios_push subscribed',
    'web_push subscribed',
    'email unsubscribed',
  ]);
  await load(server, 'external_id,email,subscribed\nu,u@example.com,yes');
  expect((await user(server, 'u')).subscriptions[2].status).toBe('unsubscribed');
});

test('a file of many batches is loaded once, up to the quota', async () => {
  const server = await testServer({ plans: { enterprise: { ...defaultPlans.enterprise, subscribers: 605 } } });
  const job = await load(
    server,
    `external_id,email\n${Array.from({ length: 700 }, (_, n) => `u${n},u${n}@example.com`).join('\n')}`,
  );
  expect(job).toMatchObject({ status: 'completed', stats: { processed: 700, created_users: 600, errors: 100 } });
  expect([await server.count('subscriptions'), (await download(job.error_report_url)).length]).toEqual([605, 100]);
});

test('an export holds the filtered rows as text, behind a signed link that expires', async () => {
  const server = await testServer();
  await seedUsers(await server.scope(), 2100);
  await server.call('users.upsert', { body: { external_id: '=1+1', tags: { a: 'odd one' } } });
  const all = await exported(server, { type: 'users' });
  expect([all.row_count, new Set((await download(all.download_url)).map(({ id }) => id)).size]).toEqual([2102, 2102]);
  const segment = await server.call('segments.create', {
    body: { name: 'Odd', definition: { all: [{ field: 'tag:a', op: 'eq', value: 'odd one' }] } },
  });
  const some = await exported(server, { type: 'users', filters: { segment_id: segment.id } });
  expect(await download(some.download_url)).toMatchObject([{ external_id: "'=1+1", tags: '{"a":"odd one"}' }]);
  expect(
    (await server.refusal('exports.create', { body: { type: 'users', filters: { channel: 'sms' } } })).message,
  ).toMatch(/does not apply/);

  expect((await fetch(`${some.download_url}0`)).status).toBe(404);
  await server.clock.advance(DAY);
  expect([(await fetch(some.download_url)).status, await server.count('file_parts')]).toEqual([404, 0]);
  expect((await server.call('exports.list')).data.map((job) => job.download_url)).toEqual([null, null]);
});

test("a message's history, its events and the other types are exported", async () => {
  const server = await testServer();
  const path = { message_id: (await server.call('notifications.create', { body: hello })).id };
  await server.call('client.deliveryReceived', { path: { delivery_id: (await server.outbox.list())[0].id } });
  await server.call('events.send', { body: { events: [{ name: 'refund', external_id: 'user_42', value: -5 }] } });
  const started = await server.call('notifications.history', { path });
  const events = await server.call('notifications.exportEvents', { path });
  await server.clock.advance(0);
  const history = await server.call('notifications.history', { path });
  expect([history.id, await download(history.download_url)]).toMatchObject([
    started.id,
    [{ status: 'delivered', external_id: 'user_42' }],
  ]);
  const { download_url } = await server.call('exports.get', { path: { export_id: events.id } });
  expect((await download(download_url)).map(({ event }) => event)).toEqual(['sent', 'delivered']);
  expect(await download((await exported(server, { type: 'events' })).download_url)).toMatchObject([
    { name: 'refund', value: '-5' },
  ]);
  expect((await exported(server, { type: 'subscriptions', filters: { channel: 'sms' } })).row_count).toBe(1);
});
