import { InvalidArgumentError, PushizoError } from './errors.ts';
import type { WebhookEvent as AnyEvent } from './generated/models.ts';
import { hmacSha256 } from './platform/node.ts';

export const WEBHOOK_DEFAULT_TOLERANCE_SECONDS = 300;

/** An event, of any type or of the given ones. Newer types arrive too, so ignore those that you do not know. */
export type WebhookEvent<Type extends AnyEvent['type'] = AnyEvent['type']> = AnyEvent & { type: Type };

export interface WebhookVerifyOptions {
  /** The body exactly as it came, before any JSON parser. */
  payload: string | Uint8Array | ArrayBuffer;
  /** The value of the header that `WEBHOOK_SIGNATURE_HEADER` names. */
  header: string | string[] | null | undefined;
  /** The webhook's secret or, during a rotation, several. */
  secret: string | readonly string[];
  /** How far the signature's time may be from now. The default is 300. */
  toleranceSeconds?: number | undefined;
  /** In milliseconds, as `Date.now()` gives it. */
  now?: number | undefined;
}

const explanations = {
  missing_header: 'The request has no signature header.',
  malformed_header: 'The signature header is not of the form t=<seconds>,v1=<signature>.',
  timestamp_out_of_tolerance: "The signature's time is too far from now: a replay, or a wrong clock.",
  signature_mismatch: 'No signature matches. Check the secret, and pass the body exactly as it came.',
  malformed_body: 'The body is signed, but is neither an event nor a batch of events.',
};

export type WebhookFailureReason = keyof typeof explanations;

export type WebhookVerifyResult = { ok: true; timestamp: number } | { ok: false; reason: WebhookFailureReason };

/** A request that must not be trusted as a webhook. */
export class WebhookSignatureError extends PushizoError {
  override name = 'WebhookSignatureError';
  override readonly code = 'WEBHOOK_SIGNATURE';
  readonly reason: WebhookFailureReason;

  constructor(reason: WebhookFailureReason) {
    super(explanations[reason]);
    this.reason = reason;
  }
}

function rawBody(payload: WebhookVerifyOptions['payload']): string | Uint8Array {
  if (typeof payload === 'string' || ArrayBuffer.isView(payload)) return payload;
  if (payload instanceof ArrayBuffer) return new Uint8Array(payload);
  throw new InvalidArgumentError('payload must be the raw body, as text or bytes. Parsed JSON cannot be verified.');
}

/** Compares two signatures of one length, in a time that does not tell where they differ. */
function matches(given: string, expected: string): boolean {
  let difference = 0;
  for (let at = 0; at < expected.length; at++) difference |= given.charCodeAt(at) ^ expected.charCodeAt(at);
  return difference === 0;
}

/** Tells whether Pushizo signed this body, and did so recently. */
export function verifyWebhookSignature(options: WebhookVerifyOptions): WebhookVerifyResult {
  const { header, toleranceSeconds = WEBHOOK_DEFAULT_TOLERANCE_SECONDS, now = Date.now() } = options;
  const body = rawBody(options.payload);
  const secrets = [options.secret].flat();
  // Anyone can sign with an empty secret, which is what an unset variable tends to become.
  if (secrets.length === 0 || !secrets.every((secret) => typeof secret === 'string' && secret !== '')) {
    throw new InvalidArgumentError("secret must be the webhook's secret, and cannot be empty.");
  }

  const text = String(header ?? '').trim();
  if (!text) return { ok: false, reason: 'missing_header' };
  const parts = text.split(',').map((part) => part.trim());
  const time = parts.find((part) => /^t=\d+$/.test(part))?.slice('t='.length);
  const signatures = parts.filter((part) => /^v1=[0-9a-f]{64}$/.test(part)).map((part) => part.slice('v1='.length));
  if (!time || signatures.length === 0) return { ok: false, reason: 'malformed_header' };

  const timestamp = Number(time);
  const recent = Math.abs(Math.floor(now / 1000) - timestamp) <= toleranceSeconds;
  if (!recent) return { ok: false, reason: 'timestamp_out_of_tolerance' };

  const expected = secrets.map((secret) => hmacSha256(secret, `${time}.`, body));
  const signed = signatures.some((given) => expected.some((digest) => matches(given, digest)));
  return signed ? { ok: true, timestamp } : { ok: false, reason: 'signature_mismatch' };
}

function parseEvents(body: string | Uint8Array): WebhookEvent[] | undefined {
  try {
    const parsed = JSON.parse(typeof body === 'string' ? body : new TextDecoder().decode(body));
    const events: WebhookEvent[] = Array.isArray(parsed.events) ? parsed.events : [parsed];
    return events.every(({ id, type }) => typeof id === 'string' && typeof type === 'string') ? events : undefined;
  } catch {
    return undefined;
  }
}

/** Verifies a webhook request and gives its events: one, or those of a batch. Throws a `WebhookSignatureError`. */
export function constructWebhookEvents(options: WebhookVerifyOptions): WebhookEvent[] {
  const result = verifyWebhookSignature(options);
  if (!result.ok) throw new WebhookSignatureError(result.reason);
  const events = parseEvents(rawBody(options.payload));
  if (!events) throw new WebhookSignatureError('malformed_body');
  return events;
}
