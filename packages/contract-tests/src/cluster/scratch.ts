// Real PostgreSQL, Redis, nginx and replicas of the built server, on loopback, in a folder that is removed afterwards.
import { execFile, execFileSync } from 'node:child_process';
import { chmodSync, chownSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import Libsql from 'libsql';
import pg from 'pg';
import { freePort, type Program, Service, succeeds } from './service.ts';

export const root = join(import.meta.dirname, '../../../..');
export const cli = join(root, 'packages/server/dist/cli.js');
export const SECRET_KEY = 'a key only for throw-away databases';
export const PASSWORD = 'throw-away-password';

const run = promisify(execFile);

export async function query<Row extends object>(url: string, sql: string): Promise<Row[]> {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  return (await client.query<Row>(sql).finally(() => client.end())).rows;
}

export function readSqlite<Row extends object>(file: string, sql: string): Row[] {
  const db = new Libsql(file, { timeout: 10_000 });
  try {
    return db.prepare(sql).all() as Row[];
  } finally {
    db.close();
  }
}

/** Debian keeps these off the PATH. */
function postgresProgram(name: string): string {
  const debian = '/usr/lib/postgresql';
  const newest = existsSync(debian) && Math.max(...readdirSync(debian).map(Number));
  return newest ? join(debian, String(newest), 'bin', name) : name;
}

/** PostgreSQL refuses to run as root. */
function unprivileged(): { uid: number; gid: number } | undefined {
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
}

function replaceOnce(text: string, pattern: RegExp, replacement: string): string {
  if (!pattern.test(text)) throw new Error(`deploy/nginx.conf has nothing like ${pattern}.`);
  return text.replace(pattern, replacement);
}

export class Scratch {
  readonly folder = mkdtempSync(join(tmpdir(), 'pushizo-cluster-'));
  readonly #services: Service[] = [];

  constructor() {
    chmodSync(this.folder, 0o711);
  }

  async postgres(settings: Record<string, string> = {}): Promise<Service> {
    const port = await freePort();
    const home = join(this.folder, `postgres-${port}`);
    const user = unprivileged();
    mkdirSync(home, { mode: 0o700 });
    if (user) chownSync(home, user.uid, user.gid);
    await writeFile(join(home, 'password'), PASSWORD, { mode: 0o644 });
    const options = { ...user, cwd: home };
    const init = '-D data -U postgres -A md5 --pwfile password -E UTF8 --no-locale --no-sync'.split(' ');
    await run(postgresProgram('initdb'), init, options).catch((error) => {
      throw error.code === 'ENOENT' ? new Error('PostgreSQL is missing. See scripts/install-cluster.sh.') : error;
    });
    const all = { port, listen_addresses: '127.0.0.1', unix_socket_directories: '', ...settings };
    const args = ['-D', 'data', ...Object.entries(all).map(([name, value]) => `--${name}=${value}`)];
    const url = `postgres://postgres:${PASSWORD}@127.0.0.1:${port}/postgres`;
    const isReady = (): Promise<boolean> => succeeds(query(url, 'select 1'));
    // On SIGQUIT it writes nothing more, and its next start is a crash recovery.
    return this.#start(url, {
      command: postgresProgram('postgres'),
      args,
      port,
      options,
      isReady,
      killSignal: 'SIGQUIT',
    });
  }

  async redis(): Promise<Service> {
    const port = await freePort();
    const args = ['--port', String(port), '--bind', '127.0.0.1', '--save', '', '--requirepass', PASSWORD];
    return this.#start(`redis://:${PASSWORD}@127.0.0.1:${port}`, { command: 'redis-server', args, port });
  }

  /** deploy/nginx.conf, with our addresses and folder. `edit` changes more. */
  async nginx(upstreams: { url: string }[], edit: [RegExp, string][] = []): Promise<Service> {
    const port = await freePort();
    const prefix = join(this.folder, `nginx-${port}`);
    mkdirSync(prefix);
    const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
    const changes: [RegExp, string][] = [
      [/^http \{/m, `pid nginx.pid; daemon off; http { ${folders.join(' ')}`],
      [/listen 8080/, `listen 127.0.0.1:${port}`],
      [/172\.30\.0\.11:4000/, new URL(String(upstreams[0]?.url)).host],
      [/172\.30\.0\.12:4000/, new URL(String(upstreams[1]?.url)).host],
      ...edit,
    ];
    const shipped = readFileSync(join(root, 'deploy/nginx.conf'), 'utf8');
    await writeFile(
      join(prefix, 'nginx.conf'),
      changes.reduce((text, [pattern, replacement]) => replaceOnce(text, pattern, replacement), shipped),
    );
    const args = ['-p', prefix, '-c', 'nginx.conf', '-e', 'stderr'];
    return this.#start(`http://127.0.0.1:${port}`, { command: 'nginx', args, port, killSignal: 'SIGTERM' });
  }

  /** `pushizo-server serve` with these flags. */
  async replica(...flags: string[]): Promise<Service> {
    const port = await freePort();
    const args = [cli, 'serve', '--port', String(port), ...flags];
    const options = { env: { PUSHIZO_SECRET_KEY: SECRET_KEY, NODE_COMPILE_CACHE: join(this.folder, 'compiled') } };
    return this.#start(`http://127.0.0.1:${port}`, { command: process.execPath, args, port, options });
  }

  /** Runs `pushizo-server` to its end. It rejects with `code` and `stderr` if that fails. */
  async command(...args: string[]): Promise<string> {
    const options = { cwd: this.folder, env: { PUSHIZO_SECRET_KEY: SECRET_KEY }, timeout: 60_000 };
    return (await run(process.execPath, [cli, ...args], options)).stdout;
  }

  async close(): Promise<void> {
    await Promise.all(this.#services.map((service) => service.stop()));
    await rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  #start(url: string, program: Omit<Program, 'logFile'>): Promise<Service> {
    const service = new Service({ ...program, logFile: join(this.folder, `${program.port}.log`) }, url);
    this.#services.push(service);
    return service.start();
  }
}
