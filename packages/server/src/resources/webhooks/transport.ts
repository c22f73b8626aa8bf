// One POST to an endpoint, bounded in time and size, that follows no redirect and never throws.
import dns, { type LookupAddress } from 'node:dns';
import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { SECOND } from '../../core/time.ts';
import type { Row } from '../../db/schema.ts';
import { allowsTarget, hostOf, isLocalhost, refusalOf, type TargetRules } from './targets.ts';

export const TIMEOUT_MS = 10 * SECOND;
const EXCERPT_BYTES = 1024;
const IDLE_MS = 4 * SECOND;
const loopback: LookupAddress[] = [
  { address: '127.0.0.1', family: 4 },
  { address: '::1', family: 6 },
];

export interface Outgoing {
  url: string;
  headers: Record<string, string>;
  body: string;
}

/** `error` is null when the endpoint took the request. */
export type Outcome = Pick<
  Row<'webhook_deliveries'>,
  'response_status' | 'response_body_excerpt' | 'error' | 'duration_ms'
>;

async function allowedAddresses(rules: TargetRules, host: string): Promise<[LookupAddress, ...LookupAddress[]]> {
  let found: LookupAddress[] = [];
  if (isIP(host)) found = [{ address: host, family: isIP(host) }];
  else if (isLocalhost(host)) found = loopback;
  else if (!rules.webhooksLoopbackOnly) found = await dns.promises.lookup(host, { all: true });
  const [first, ...others] = found.filter(({ address }) => allowsTarget(rules, host, address));
  if (!first) throw new Error(refusalOf(rules, host));
  return [first, ...others];
}

/** Sockets get their addresses from here alone, so a name cannot change its answer between check and use. */
const guardedLookup =
  (rules: TargetRules): LookupFunction =>
  (name, options, done) =>
    void allowedAddresses(rules, name.replace(/\.$/, '')).then(
      (found) => (options.all ? done(null, found) : done(null, found[0].address, found[0].family)),
      (error) => done(error, []),
    );

/** A pooled connection was judged by one set of rules, so it serves only those. */
const pools = new WeakMap<TargetRules, { plain: http.Agent; secure: https.Agent }>();

function agentFor(rules: TargetRules, url: URL): http.Agent {
  let pool = pools.get(rules);
  if (!pool) {
    const options = { keepAlive: true, timeout: IDLE_MS, lookup: guardedLookup(rules) };
    pool = { plain: new http.Agent(options), secure: new https.Agent(options) };
    pools.set(rules, pool);
  }
  return url.protocol === 'https:' ? pool.secure : pool.plain;
}

async function exchange(rules: TargetRules, outgoing: Outgoing, signal: AbortSignal): Promise<IncomingMessage> {
  const url = new URL(outgoing.url);
  // Node looks up only names.
  if (isIP(hostOf(url))) await allowedAddresses(rules, hostOf(url));
  const options = { method: 'POST', headers: outgoing.headers, agent: agentFor(rules, url), signal };
  const request = (url.protocol === 'https:' ? https : http).request(url, options).end(outgoing.body);
  // An error after the response has begun only cuts the excerpt short.
  request.on('error', () => {});
  try {
    // The signal goes here too, as an answer of 101 ends the request with neither event.
    return (await once(request, 'response', { signal }))[0];
  } catch (error) {
    const wasIdle = request.reusedSocket && (error as NodeJS.ErrnoException).code === 'ECONNRESET';
    if (wasIdle) return exchange(rules, outgoing, signal);
    throw error;
  }
}

async function excerptOf(response: IncomingMessage): Promise<string> {
  let bytes = Buffer.alloc(0);
  try {
    for await (const chunk of response) {
      bytes = Buffer.concat([bytes, chunk]);
      if (bytes.length > EXCERPT_BYTES) break;
    }
  } catch {
    // The status is the answer, whatever becomes of the body.
  }
  return bytes.toString('utf8', 0, EXCERPT_BYTES).replaceAll('\0', '');
}

function errorOfStatus(status: number): string | null {
  if (status >= 200 && status < 300) return null;
  return `The endpoint answered ${status}.${status >= 300 && status < 400 ? ' Redirects are not followed.' : ''}`;
}

export async function post(rules: TargetRules, outgoing: Outgoing, timeoutMs = TIMEOUT_MS): Promise<Outcome> {
  const started = performance.now();
  const took = (): number => Math.round(performance.now() - started);
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), timeoutMs);
  try {
    const response = await exchange(rules, outgoing, deadline.signal);
    const status = response.statusCode ?? 0;
    const response_body_excerpt = await excerptOf(response);
    return { response_status: status, response_body_excerpt, error: errorOfStatus(status), duration_ms: took() };
  } catch (cause) {
    const { message, code } = cause as NodeJS.ErrnoException;
    const error = deadline.signal.aborted ? `No answer within ${timeoutMs / SECOND} s.` : message || `${code}`;
    return { response_status: null, response_body_excerpt: null, error, duration_ms: took() };
  } finally {
    clearTimeout(timer);
  }
}
