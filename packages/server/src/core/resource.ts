import type { FastifyInstance } from 'fastify';
import type { Job } from '../background/jobs.ts';
import type { Task } from '../background/worker.ts';
import type { Handlers } from '../http/handler.ts';
import type { Listener } from './events.ts';
import type { Services } from './services.ts';

/** What a folder of `resources/` gives the server. */
export interface Resource {
  handlers: Handlers;
  jobs?: Job<object>[];
  tasks?: Task[];
  listeners?: Listener[];
  /** Routes outside the contract, such as signed download links. */
  routes?(http: FastifyInstance, services: Services): void;
}
