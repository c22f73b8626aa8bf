import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Services } from '../core/services.ts';

/** Background work that finds what is due in the database. Several processes may run it at once. */
export interface Task {
  name: string;
  /** Does one short batch, and tells whether there was anything to do. */
  run(services: Services): Promise<boolean>;
  /** When the earliest waiting work falls due. The sandbox's clock stops there on its way. */
  nextDueAt?(services: Services): Promise<string | undefined>;
  /** Resolves when the work that `run` left going has ended. */
  settled?(): Promise<void>;
}

const POLL_MS = 250;
/** Lets a burst of requests become one batch. */
const WAKE_DELAY_MS = 10;

export class Worker {
  readonly #services: Services;
  readonly #tasks: Task[];
  #turn: Promise<unknown> = Promise.resolve();
  /** Set when work arrives, so that a round which had already looked is followed by another. */
  #woken = false;
  #timer: NodeJS.Timeout | undefined;
  #state: 'stopped' | 'sleeping' | 'waking' | 'working' = 'stopped';

  constructor(services: Services, tasks: Task[]) {
    this.#services = services;
    this.#tasks = tasks;
  }

  start(): void {
    this.#sleep('waking', 0);
  }

  wake(): void {
    this.#woken = true;
    if (this.#state === 'sleeping') this.#sleep('waking', WAKE_DELAY_MS);
  }

  /** Runs all that is due, and all that this sets off. */
  async drain(): Promise<void> {
    do {
      while (await this.#round()) await nextTurn();
      await this.#settled();
    } while (await this.#round());
  }

  /** Runs `work` while no background work does. */
  exclusively(work: () => Promise<void>): Promise<void> {
    const turn = this.#turn.then(() => this.#settled()).then(work);
    this.#turn = turn.catch(() => {});
    return turn;
  }

  async nextDueAt(): Promise<string | undefined> {
    const times = await Promise.all(this.#tasks.map((task) => task.nextDueAt?.(this.#services)));
    return times.filter((time) => time !== undefined).sort()[0];
  }

  async stop(): Promise<void> {
    this.#state = 'stopped';
    clearTimeout(this.#timer);
    await this.#turn;
    await this.#settled();
  }

  #settled(): Promise<unknown> {
    return Promise.all(this.#tasks.map((task) => task.settled?.()));
  }

  #sleep(state: 'sleeping' | 'waking', ms: number): void {
    this.#state = state;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      this.#state = 'working';
      this.#woken = false;
      const worked = (await this.#round()) || this.#woken;
      if (this.#state === 'working') this.#sleep(worked ? 'waking' : 'sleeping', worked ? 0 : POLL_MS);
    }, ms);
  }

  /** Gives each task one batch, after any round that is already under way. */
  #round(): Promise<boolean> {
    const round = this.#turn.then(async () => {
      let worked = false;
      for (const task of this.#tasks) {
        try {
          if (await task.run(this.#services)) worked = true;
        } catch (error) {
          this.#services.log.error({ err: error, task: task.name }, 'Background work failed and will be tried again');
        }
      }
      return worked;
    });
    this.#turn = round;
    return round;
  }
}
