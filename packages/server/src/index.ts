import { type Sandbox, type ServerOptions, startSandbox } from './sandbox/start.ts';

export type { OutboxEntry, OutboxFilter } from './sandbox/outbox.ts';
export type { Sandbox, ServerOptions };

/** Starts a sandbox on loopback, with a demo organization, an app and the user `user_42`. */
export const startServer = (options: ServerOptions = {}): Promise<Sandbox> => startSandbox(options);
