import type { IncomingMessage, ServerResponse } from 'node:http';
import { type Answer, errorAnswer, Faults, send } from '@pushizo/faults';
import { readBytes } from './body.ts';
import { controlFaults, FAULTS_PATH } from './controls.ts';
import { type Listening, type ListenOptions, listen } from './listen.ts';
import { preferredError, readPreferences } from './prefer.ts';
import { Refusal } from './refusal.ts';
import { checkRequest } from './request.ts';
import { type Match, route } from './router.ts';
import { successAnswer } from './success.ts';

export interface MockOptions extends ListenOptions {
  /** Answers with generated data, unless a request has `Prefer: dynamic=false`. */
  dynamic?: boolean;
}

export interface Mock extends Listening {
  faults: Faults;
}

async function answerOperation(match: Match, req: IncomingMessage, options: MockOptions): Promise<Answer> {
  const { operation } = match;
  const input = await checkRequest(match, req.headers, await readBytes(req, operation));
  const { code, dynamic = options.dynamic, seed } = readPreferences(req.headers.prefer);
  if (code !== undefined && code !== String(operation.successStatus)) throw preferredError(operation, code);
  return successAnswer(operation, input, { dynamic, seed });
}

function respond(res: ServerResponse, answer: Promise<Answer>): void {
  answer
    .catch((error: Error) =>
      error instanceof Refusal
        ? errorAnswer(error.code, { message: error.message, details: error.details })
        : errorAnswer('HS_INTERNAL', { message: `The mock failed: ${error.message}` }),
    )
    .then((ready) => send(res, ready))
    .catch(() => res.destroy());
}

/** Lets pages on any origin call the mock. Tells whether the request was a preflight, which is then answered. */
function allowOrigin({ method, headers }: IncomingMessage, res: ServerResponse): boolean {
  res.setHeader('access-control-allow-origin', '*').setHeader('access-control-expose-headers', '*');
  if (method !== 'OPTIONS') return false;
  const allowed = headers['access-control-request-headers'] ?? '*';
  res.writeHead(204, { 'access-control-allow-methods': '*', 'access-control-allow-headers': allowed }).end();
  return true;
}

/** Starts a stateless mock of the API. */
export async function startMock(options: MockOptions = {}): Promise<Mock> {
  const faults = new Faults();
  const server = await listen((req, res) => {
    const match = route(req.method, req.url);
    const path = match ? undefined : req.url?.split('?')[0];
    if (path === FAULTS_PATH) return respond(res, controlFaults(faults, req));
    if (req.headers.origin && allowOrigin(req, res)) return;
    if (match) faults.intercept(match.operation.id, req, res, () => respond(res, answerOperation(match, req, options)));
    else send(res, errorAnswer('HS_NOT_FOUND', { message: `The API has no operation ${req.method} ${path}.` }));
  }, options);
  return {
    url: server.url,
    faults,
    close() {
      faults.clear();
      return server.close();
    },
  };
}
