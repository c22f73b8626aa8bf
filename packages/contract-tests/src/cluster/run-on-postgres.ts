// Runs the server's whole suite, or the files named, on a PostgreSQL of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { query, root, Scratch } from './scratch.ts';

const scratch = new Scratch();
try {
  const { url } = await scratch.postgres({ fsync: 'off', full_page_writes: 'off', max_connections: '300' });
  // Every new database is a copy of this one, which spares each test the migration.
  const template = url.replace(/postgres$/, 'template1');
  await scratch.command('org', 'list', '--database', template);
  await query(template, 'delete from settings');
  const filters = process.argv.length > 2 ? process.argv.slice(2) : ['packages/server/'];
  const env = { ...process.env, PUSHIZO_TEST_POSTGRES: url };
  const [code] = await once(spawn('vitest', ['run', ...filters], { cwd: root, env, stdio: 'inherit' }), 'exit');
  process.exitCode = code ?? 1;
} finally {
  await scratch.close();
}
