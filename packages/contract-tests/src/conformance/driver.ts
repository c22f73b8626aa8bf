import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { BenchCommand, Command, Outcome } from './protocol.ts';
import { type Sdk, start } from './sdk.ts';

const patienceMs = 60_000;

/** A running driver, which takes one command at a time. */
export class Driver {
  readonly #child: ChildProcess;
  readonly #lines: AsyncIterator<string>;
  readonly #exited: Promise<unknown>;
  #stderr = '';
  #broken = false;

  constructor(sdk: Sdk, env: Record<string, string> = {}, command = sdk.driver) {
    this.#child = start(sdk, `exec ${command}`, 'pipe', { env: { no_proxy: '127.0.0.1', ...env } });
    this.#exited = once(this.#child, 'exit');
    this.#lines = createInterface(this.#child.stdout ?? Readable.from([]))[Symbol.asyncIterator]();
    this.#child.stderr?.on('data', (chunk) => {
      this.#stderr = (this.#stderr + chunk).slice(-4000);
    });
    // A dead driver is reported by `send`, with what it printed.
    this.#child.stdin?.on('error', () => {});
  }

  /** It crashed or hung, so it takes no more commands. */
  get broken(): boolean {
    return this.#broken;
  }

  async send(command: Command | BenchCommand): Promise<Outcome> {
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), patienceMs);
    this.#child.stdin?.write(`${JSON.stringify(command)}\n`);
    const { value: line = '' } = await this.#lines.next();
    clearTimeout(timer);
    try {
      return JSON.parse(line);
    } catch {
      this.#broken = true;
      throw new Error(`The driver crashed, hung or wrote something that is not JSON: ${line}\n${this.#stderr}`);
    }
  }

  async close(): Promise<void> {
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), 3000);
    this.#child.stdin?.end();
    await this.#exited;
    clearTimeout(timer);
  }
}
