// Whether the contract allows a request.
import type { IncomingHttpHeaders } from 'node:http';
import { dereference, document, type Method, type Parameter } from '@pushizo/openapi';
import { parseBody } from './body.ts';
import { compileCheck, compileFirstFaultCheck, parametersCheck, perOperation } from './prism.ts';
import { type Issue, invalid, Refusal } from './refusal.ts';
import type { Match } from './router.ts';

export type Input = Record<string, unknown>;

const LARGE_BODY_BYTES = 16 * 1024;

const rulesOf = perOperation((operation) => {
  const item = document.paths[operation.path];
  const own = item?.[operation.method.toLowerCase() as Method];
  const parameters = [...(item?.parameters ?? []), ...(own?.parameters ?? [])].map((parameter) =>
    dereference<Parameter>(document, parameter),
  );
  const headers = parameters.filter((parameter) => parameter.in === 'header');
  const { body } = operation;
  return {
    headerNames: headers.map(({ name }) => name),
    queryNames: new Set(operation.queryParameters.map(({ name }) => name)),
    takesFilter: parameters.some(({ style }) => style === 'deepObject'),
    path: parametersCheck(operation.pathParameters),
    query: parametersCheck(operation.queryParameters),
    headers: parametersCheck(headers),
    body: body && compileCheck(body.schema, body.mediaType !== 'application/json'),
    largeBody: body?.mediaType === 'application/json' ? compileFirstFaultCheck(body.schema) : undefined,
  };
});

/** The mock takes any key. */
export function requireKey(headers: IncomingHttpHeaders): void {
  if (/^bearer +\S/i.test(headers.authorization ?? '')) return;
  throw new Refusal('HS_UNAUTHENTICATED', 'The API key is missing. Send it as "Authorization: Bearer <key>".');
}

/** Reads `filter[status]` as `status`, and notes what a schema cannot say about a query. */
function readQuery({ operation, query }: Match, issues: Issue[]): Input {
  const { queryNames, takesFilter } = rulesOf(operation);
  const values: Input = {};
  for (const [written, value] of query) {
    const name = (takesFilter && /^filter\[(.+)\]$/.exec(written)?.[1]) || written;
    if (!queryNames.has(name)) {
      if (operation.audience === 'api') issues.push({ path: written, message: 'is not a known query parameter' });
    } else if (name in values && values[name] !== value) {
      issues.push({ path: name, message: 'is given twice, with different values' });
    } else {
      values[name] = value;
    }
  }
  return values;
}

/** Throws a `Refusal`, or gives the body's fields and the query's, with numbers and booleans read. */
export async function checkRequest(match: Match, headers: IncomingHttpHeaders, bytes: Buffer): Promise<Input> {
  const { operation } = match;
  if (operation.audience === 'api') requireKey(headers);
  const rules = rulesOf(operation);
  const issues: Issue[] = [];
  const query = readQuery(match, issues);
  const declared = Object.fromEntries(rules.headerNames.map((name) => [name, headers[name.toLowerCase()]]));
  issues.push(...rules.path(match.path), ...rules.query(query), ...rules.headers(declared));

  const body = await parseBody(bytes, headers['content-type'], operation.body?.mediaType ?? 'application/json');
  const checkBody = (bytes.length > LARGE_BODY_BYTES && rules.largeBody) || rules.body;
  if (checkBody && (body !== undefined || operation.body?.required)) {
    issues.push(...(body === undefined ? [{ path: 'body', message: 'is required' }] : checkBody(body)));
  }
  const keys = [headers['idempotency-key'], (body as Input | undefined)?.idempotency_key];
  if (operation.takesIdempotencyKey && keys.every(Boolean) && keys[0] !== keys[1]) {
    issues.push({ path: 'idempotency_key', message: 'differs from the Idempotency-Key header' });
  }
  if (issues.length > 0) throw invalid(issues);
  return { ...(body as Input), ...query };
}
