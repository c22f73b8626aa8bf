// The server under test, with what the API itself cannot make: a second organization, and a member.
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { format } from 'node:util';
import { startServer } from '@pushizo/server';
import { vi } from 'vitest';
import { key } from '../../../server/src/commands/admin/key.ts';
import { member } from '../../../server/src/commands/admin/member.ts';
import { org } from '../../../server/src/commands/admin/org.ts';
import { postgresDatabase } from '../../../server/test/database.ts';

function sqliteDatabase() {
  const folder = mkdtempSync(join(tmpdir(), 'pushizo-'));
  return { location: join(folder, 'test.db'), drop: () => rmSync(folder, { recursive: true, force: true }) };
}

/** Runs an admin command in this process, and returns what it printed. */
async function admin(command, database, ...args) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await command.parseAsync([...args, '--database', database], { from: 'user' });
    return log.mock.calls.map((line) => format(...line)).join('\n');
  } finally {
    log.mockRestore();
  }
}

/** Takes webhooks on loopback. */
async function startReceiver() {
  const received = [];
  const server = createServer(async (request, response) => {
    received.push({ headers: request.headers, body: await text(request) });
    response.end();
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/hooks`,
    received,
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}

export async function openStage() {
  const { location: database, drop } = (await postgresDatabase()) ?? sqliteDatabase();
  const options = { database, webhooksLoopbackOnly: true, apiRps: 1_000_000, secretKey: 'k'.repeat(32) };
  // The sandbox seeds only an empty database, and one process cannot write to a SQLite file through two connections.
  await (await startServer(options)).close();
  await admin(org, database, 'create', 'Other', '--plan', 'enterprise');
  const otherKey = (await admin(key, database, 'create', 'other')).split('=')[1];
  const narrowOrgKey = (await admin(key, database, 'create', 'demo', '--scopes', 'events:write')).split('=')[1];
  await admin(member, database, 'add', 'demo', 'owner@example.com', '--role', 'owner');
  const [server, receiver] = await Promise.all([startServer(options), startReceiver()]);
  return {
    ...server,
    /** An organization-wide admin key of the second organization. */
    otherKey,
    /** An organization-wide key of the demo organization that may only send events. */
    narrowOrgKey,
    receiver,
    async close() {
      await server.close();
      await receiver.close();
      await drop();
    },
  };
}
