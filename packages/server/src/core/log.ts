import { type Logger, pino } from 'pino';
import { DatabaseAway } from '../db/away.ts';

export type LogLevel = 'debug' | 'info' | 'warn' | 'error' | 'silent';

/** JSON lines on standard error. */
export function createLog(level: LogLevel): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      // A URL can hold a token, and an error's other fields a row's values or a client with its password.
      serializers: {
        req: ({ method }) => ({ method }),
        err: (error) => ({
          type: error?.constructor?.name,
          message: error?.message,
          code: error?.code,
          stack: error?.stack,
        }),
      },
      hooks: {
        // An outage is logged when it starts and when it ends, and not for each thing that it holds up.
        logMethod(entry, write) {
          if (!((entry[0] as { err?: unknown } | undefined)?.err instanceof DatabaseAway)) write.apply(this, entry);
        },
      },
    },
    process.stderr,
  );
}
