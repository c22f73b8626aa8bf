// A program on a loopback port that a test can stop, kill, freeze and start again.
import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export async function until(what: string, holds: () => unknown, timeoutMs = 60_000): Promise<void> {
  const deadline = performance.now() + timeoutMs;
  while (!(await holds())) {
    if (performance.now() > deadline) throw new Error(`Waited in vain for ${what}.`);
    await sleep(25);
  }
}

export const succeeds = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => true,
    () => false,
  );

const portsGiven = new Set<number>();

/** Below the ports that the system hands out, so that nothing takes it while its program is down. */
export async function freePort(): Promise<number> {
  const port = randomInt(20_000, 32_000);
  if (portsGiven.has(port)) return freePort();
  portsGiven.add(port);
  const server = createServer().listen(port, '127.0.0.1');
  if (!(await succeeds(once(server, 'listening')))) return freePort();
  await once(server.close(), 'close');
  return port;
}

function accepts(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return succeeds(once(socket, 'connect')).finally(() => socket.destroy());
}

export interface Program {
  command: string;
  args: string[];
  port: number;
  logFile: string;
  options?: SpawnOptions;
  /** The signal that ends it and its children at once. */
  killSignal?: NodeJS.Signals;
  isReady?(): Promise<boolean>;
}

const running = new Set<Service>();
process.on('exit', () => {
  for (const service of running) void service.stop();
});

export class Service {
  readonly #program: Program;
  #child: ChildProcess | undefined;
  #exited: Promise<number | null> = Promise.resolve(null);

  constructor(
    program: Program,
    readonly url: string,
  ) {
    this.#program = program;
  }

  get pid(): number {
    if (this.#child?.pid === undefined) throw new Error(`${this.#program.command} is not running.`);
    return this.#child.pid;
  }

  get log(): string {
    return readFileSync(this.#program.logFile, 'utf8');
  }

  async start(env: NodeJS.ProcessEnv = {}): Promise<this> {
    const { command, args, port, logFile, options, isReady = () => accepts(port) } = this.#program;
    const log = openSync(logFile, 'a');
    const child = spawn(command, args, {
      ...options,
      env: { PATH: `${process.env.PATH}:/usr/sbin`, ...options?.env, ...env },
      stdio: ['ignore', log, log],
    });
    closeSync(log);
    await once(child, 'spawn').catch(({ code }) => {
      throw new Error(`${command} cannot be run (${code}). On Debian, scripts/install-cluster.sh installs it.`);
    });
    this.#child = child;
    running.add(this);
    this.#exited = once(child, 'exit').then(([code]) => {
      this.#child = undefined;
      running.delete(this);
      return code;
    });
    await until(`${command} to start`, () => {
      if (!this.#child) throw new Error(`${command} ended as it started:\n${this.log.slice(-2000)}`);
      return isReady();
    });
    return this;
  }

  /** Resolves with the exit code. Without a signal, it is a crash. */
  stop(signal = this.#program.killSignal ?? 'SIGKILL'): Promise<number | null> {
    this.#child?.kill(signal);
    this.#child?.kill('SIGCONT');
    return this.#exited;
  }

  /** Makes it and its children hang, with their sockets open, while `work` runs. */
  async frozen<T>(work: () => Promise<T>): Promise<T> {
    const { pid } = this;
    process.kill(pid, 'SIGSTOP');
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean).map(Number);
    for (const child of children) process.kill(child, 'SIGSTOP');
    try {
      return await work();
    } finally {
      for (const each of [...children, pid]) process.kill(each, 'SIGCONT');
    }
  }
}
