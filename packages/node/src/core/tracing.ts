import type { Span, TracerProvider } from '@opentelemetry/api';
import { version } from '../../package.json' with { type: 'json' };
import type { PushizoError } from '../errors.ts';
import type { RetryEvent } from '../hooks.ts';
import type { Config } from './config.ts';
import type { Call } from './prepare.ts';
import type { Success } from './send.ts';

// Every 1.x copy of @opentelemetry/api keeps the app's provider here, so tracing needs no import.
const REGISTRY = Symbol.for('opentelemetry.js.api.1');
const KIND_CLIENT = 2;
const STATUS_ERROR = 2;

type Run = (config: Config) => Promise<Success>;

async function record(span: Span, config: Config, run: Run): Promise<Success> {
  const onRetry = (event: RetryEvent): unknown => {
    span.setAttribute('http.request.resend_count', event.attempt);
    span.addEvent('retry', { 'error.type': event.error.code, 'pushizo.delay_ms': event.delayMs });
    return config.hooks.onRetry?.(event);
  };
  try {
    const success = await run({ ...config, hooks: { ...config.hooks, onRetry } });
    const { status, headers } = success.reply;
    span.setAttributes({ 'http.response.status_code': status, 'pushizo.request_id': headers['x-request-id'] });
    return success;
  } catch (error) {
    const { status, code, requestId } = error as PushizoError;
    span.setAttributes({
      'http.response.status_code': status || undefined,
      'pushizo.request_id': requestId,
      'error.type': code,
    });
    span.setStatus({ code: STATUS_ERROR });
    throw error;
  } finally {
    span.end();
  }
}

/** Runs a call in one span, retries included, if the app has set up OpenTelemetry. */
export function traced(config: Config, { operation, endpoint }: Call, run: Run): Promise<Success> {
  const provider = (globalThis as { [REGISTRY]?: { trace?: TracerProvider } })[REGISTRY]?.trace;
  if (!provider) return run(config);
  const attributes = {
    'http.request.method': endpoint.method,
    // The template, because a real path may hold an email address or a push token.
    'url.template': operation === 'request' ? undefined : endpoint.path,
    'server.address': new URL(config.origin).hostname,
  };
  return provider
    .getTracer('@pushizo/node', version)
    .startActiveSpan(`pushizo ${operation}`, { kind: KIND_CLIENT, attributes }, (span) => record(span, config, run));
}
