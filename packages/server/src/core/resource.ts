import type { FastifyInstance } from 'fastify';
import type { Job } from '../background/jobs.ts';
import type { Task } from '../background/worker.ts';
import type { Handlers } from '../http/handler.ts';
import type { Listener } from './events.ts';
import type { Retention } from './retention.ts';
import type { Services } from './services.ts';

/** What a folder of `resources/` gives the server. */
export interface Resource {
  handlers: Handlers;
  jobs?: Job<object>[];
  /** A task that keeps state is given as a function, which each server calls once. */
  tasks?: (Task | (() => Task))[];
  listeners?: Listener[];
  /** What is deleted once it is older than the plan keeps history, in this order. */
  retention?: Retention[];
  /** Routes outside the contract, such as signed download links. */
  routes?(http: FastifyInstance, services: Services): void;
}
