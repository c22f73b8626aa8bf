import type { Lost, Reply, Transport } from '../transport/transport.ts';
import { onAbort } from './abort.ts';
import type { Call } from './prepare.ts';

/** Sends a request once, under its timeout and its signal. Never rejects. */
export function attempt(transport: Transport, { request, settings }: Call): Promise<Reply | Lost> {
  const { signal, timeoutMs } = settings;
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve({ reason: 'aborted', sent: false, cause: signal.reason });
    const settle = (result: Reply | Lost): void => {
      clearTimeout(timer);
      stopListening();
      resolve(result);
    };
    const giveUp = (reason: Lost['reason'], cause?: unknown): void => {
      settle({ reason, sent: exchange.sent, cause });
      exchange.abort();
    };
    const timer = setTimeout(giveUp, timeoutMs, 'timeout');
    const stopListening = onAbort(signal, () => giveUp('aborted', signal?.reason));
    const exchange = transport.send(request, settle);
  });
}
