import { notify, type RequestEvent } from '../hooks.ts';
import type { Pacer } from '../pacing/pacer.ts';
import { describeResponse } from '../response.ts';
import type { Lost, Reply } from '../transport/transport.ts';
import { attempt } from './attempt.ts';
import type { Config } from './config.ts';
import { readRateLimit } from './headers.ts';
import { type Failure, readOutcome, toError } from './outcome.ts';
import type { Call } from './prepare.ts';
import { isRateLimited, isRetryable, LONGEST_HINT_MS, retryDelay } from './retry.ts';

export interface Success {
  data: unknown;
  reply: Reply;
}

function describe({ operation, request, idempotencyKey }: Call, { origin }: Config, attempt: number): RequestEvent {
  return { operation, method: request.method, url: origin + request.path, attempt, idempotencyKey };
}

/** How long a failure asks every call to hold off, if it does. */
function pauseFor(failure: Failure | undefined): number | undefined {
  if (!failure || !isRateLimited(failure)) return undefined;
  const hint = failure.fields.retryAfterMs ?? 0;
  return hint <= LONGEST_HINT_MS ? hint : undefined;
}

/** The life of a call: wait for a turn, make an attempt, and repeat while that is safe and may help. */
export async function send(config: Config, pacer: Pacer, call: Call): Promise<Success> {
  const { onRequest, onResponse, onRetry } = config.hooks;
  const { signal, maxRetries } = call.settings;
  const lane = pacer.lane(call.operation, call.endpoint.limitSeconds);

  for (let number = 1; ; number++) {
    const turn = signal?.aborted ? undefined : (pacer.enter(lane) ?? (await pacer.wait(lane, number > 1, signal)));
    if (turn && onRequest) notify(onRequest, describe(call, config, number));
    const result: Reply | Lost = turn
      ? await attempt(config.transport, call)
      : { reason: 'aborted', sent: false, cause: signal?.reason };
    const reply = 'reason' in result ? undefined : result;
    const outcome = readOutcome(call, result, config.apiKey);
    const { failure } = outcome;

    if (turn) {
      pacer.leave(lane, turn, reply && { rateLimit: readRateLimit(reply.headers), pauseMs: pauseFor(failure) });
      if (reply && onResponse) {
        const durationMs = performance.now() - turn.startedAt;
        notify(onResponse, { ...describe(call, config, number), response: describeResponse(reply), durationMs });
      }
    }
    if (!failure) return { data: outcome.data, reply: reply as Reply };

    const hint = failure.fields.retryAfterMs;
    const retryable = isRetryable(failure, call.request.safeToRepeat);
    const error = toError(call, failure, turn ? number : number - 1, retryable);
    if (!retryable || error.code === 'ABORTED' || number > maxRetries || (hint ?? 0) > LONGEST_HINT_MS) throw error;

    const delayMs = retryDelay(number, hint, Math.random());
    if (onRetry) notify(onRetry, { ...describe(call, config, number), error, delayMs });
    await config.sleep(delayMs, signal);
  }
}
