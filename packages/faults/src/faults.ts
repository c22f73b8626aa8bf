import { createHash } from 'node:crypto';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { type Answer, apiHeaders, errorAnswer, gatewayAnswer, send, type Wire } from './answer.ts';
import { capture, takeHeaders } from './capture.ts';
import { checkRule, type FaultRule } from './rule.ts';

interface Pending {
  rule: FaultRule;
  remaining: number;
  draws: number;
}

/** The draw depends on the kind as well, so that rules which share a seed do not fall on the same calls. */
function fires(pending: Pending): boolean {
  const { probability, seed = 0, kind, when = 'before' } = pending.rule;
  if (probability === undefined) return true;
  const digest = createHash('sha256')
    .update(`${seed} ${kind} ${when} ${pending.draws++}`)
    .digest();
  return digest.readUInt32BE() / 2 ** 32 < probability;
}

const runsHandlerFirst = ({ kind, when }: FaultRule): boolean =>
  when === 'after' || kind === 'truncate' || kind === 'drop_after_commit';

/** The headers that describe the exchange, and so still hold when its answer is replaced. */
const exchangeHeaders = (headers: OutgoingHttpHeaders): OutgoingHttpHeaders =>
  Object.fromEntries(
    Object.entries(headers).filter(([name]) => /^(x-request-id$|x-ratelimit-|access-control-|vary$)/.test(name)),
  );

/** Scripted failures. A call meets the first rule that matches it, and uses up one of that rule's `times`. */
export class Faults {
  #pending: Pending[] = [];
  readonly #held = new Set<ServerResponse>();

  /** Throws a `FaultRuleError` that names the field, if the rule cannot be used. */
  add(rule: FaultRule): void {
    checkRule(rule);
    const remaining = rule.times ?? (rule.probability === undefined ? 1 : Infinity);
    this.#pending.push({ rule: { ...rule }, remaining, draws: 0 });
  }

  /** The rules that are not used up, each with the `times` that it has left. */
  list(): FaultRule[] {
    return this.#pending.map(({ rule, remaining }) => ({ ...rule, ...(remaining < Infinity && { times: remaining }) }));
  }

  /** Forgets every rule, and drops the connections that are delayed or stalled. */
  clear(): void {
    this.#pending = [];
    for (const res of this.#held) res.destroy();
  }

  /** Calls `next` to run the real handler, unless a fault strikes before it. */
  intercept(operationId: string, req: IncomingMessage, res: ServerResponse, next: () => void): void {
    const rule = this.#pending.length > 0 ? this.#take(operationId) : undefined;
    if (!rule) {
      next();
    } else if (runsHandlerFirst(rule)) {
      capture(res, (answer, wire) => this.#strike(rule, res, wire, answer));
      next();
    } else if (rule.kind === 'delay') {
      this.#delay(rule, res, next);
    } else {
      req.resume();
      const headers = { ...apiHeaders(), 'content-type': 'application/json', ...takeHeaders(res) };
      this.#strike(rule, res, res, { status: 200, headers, body: '{' });
    }
  }

  #take(operationId: string): FaultRule | undefined {
    const match = this.#pending.find(
      (pending) => (pending.rule.operation === operationId || pending.rule.operation === '*') && fires(pending),
    );
    if (match && --match.remaining === 0) this.#pending.splice(this.#pending.indexOf(match), 1);
    return match?.rule;
  }

  /** Spoils `answer`, which is the handler's or, if that did not run, the start of a success. */
  #strike(rule: FaultRule, res: ServerResponse, wire: Wire, answer: Answer): void {
    const body = Buffer.from(answer.body);
    switch (rule.kind) {
      case 'error': {
        const headers = exchangeHeaders(answer.headers);
        send(wire, errorAnswer(rule.code ?? 'HS_INTERNAL', { retryAfter: rule.retry_after, headers }));
        break;
      }
      case 'gateway':
        send(wire, gatewayAnswer(rule.status ?? 502, rule.retry_after));
        break;
      case 'delay':
        this.#delay(rule, res, () => send(wire, answer));
        break;
      case 'stall': {
        let sent = 0;
        const drip = (): boolean => wire.write(sent < body.length ? body.subarray(sent, ++sent) : ' ');
        wire.writeHead(answer.status, answer.headers);
        drip();
        this.#hold(res, setInterval(drip, rule.ms ?? 100));
        break;
      }
      case 'truncate':
        wire.writeHead(answer.status, { ...answer.headers, 'content-length': Math.max(body.length, 1) });
        wire.write(body.subarray(0, body.length >> 1), () => res.destroy());
        break;
      case 'drop_before':
      case 'drop_after_commit':
        res.destroy();
    }
  }

  #delay(rule: FaultRule, res: ServerResponse, proceed: () => void): void {
    const release = (): void => {
      this.#held.delete(res);
      if (!res.destroyed) proceed();
    };
    this.#hold(res, setTimeout(release, rule.ms ?? 1000));
  }

  /** Ties a timer to a response: it ends when the caller leaves, or on `clear()`. */
  #hold(res: ServerResponse, timer: NodeJS.Timeout): void {
    const forget = (): void => {
      clearTimeout(timer);
      this.#held.delete(res);
    };
    this.#held.add(res);
    if (res.destroyed) forget();
    else res.once('close', forget);
  }
}
