import { startSandbox } from './sandbox/start.ts';
import type * as declared from './sandbox/types.ts';

export type * from './sandbox/types.ts';

export const startServer: typeof declared.startServer = (options = {}) => startSandbox(options);
