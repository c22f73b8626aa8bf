import {
  type Document,
  type Method,
  methods,
  type OperationObject,
  type Parameter,
  type PathItem,
  type RateLimit,
  type Response,
  type Schema,
} from './openapi.ts';
import { dereference } from './references.ts';

/** One operation, with references to parameters and responses followed. Schemas keep their `$ref`. */
export interface Operation {
  /** `resource.method`, which is also the name of the SDK method. */
  id: string;
  method: Uppercase<Method>;
  path: string;
  /** `api` takes an API key and has an SDK method; `client` is under `/sdk`; `system` is the rest. */
  audience: 'api' | 'client' | 'system';
  summary: string;
  description: string | undefined;
  deprecated: boolean;
  /** In the order of the path. */
  pathParameters: Parameter[];
  /** Without `filter[...]`, which only respells the others. */
  queryParameters: Parameter[];
  body: { mediaType: string; schema: Schema; example: unknown; required: boolean } | undefined;
  successStatus: number;
  success: Response;
  responses: Record<string, Response>;
  /** Any one of these admits a key, as does `admin`. */
  scopes: string[];
  needsOrgKey: boolean;
  pagination: 'cursor' | 'array' | undefined;
  takesIdempotencyKey: boolean;
  /** Whether a client may send it again, without a key, when the outcome is unknown. */
  safeToRepeat: boolean;
  /** A narrower limit than the caller's usual one. */
  rateLimit: RateLimit | undefined;
  planFeature: string | undefined;
}

function audienceOf(path: string): Operation['audience'] {
  if (/^\/v\d+\//.test(path)) return 'api';
  return path.startsWith('/sdk/') ? 'client' : 'system';
}

function describe(
  document: Document,
  path: string,
  item: PathItem,
  method: Method,
  source: OperationObject,
): Operation {
  const parameters = [...(item.parameters ?? []), ...(source.parameters ?? [])].map((parameter) =>
    dereference<Parameter>(document, parameter),
  );
  const responses = Object.fromEntries(
    Object.entries(source.responses).map(([status, response]) => [status, dereference<Response>(document, response)]),
  );
  const [status, success] = Object.entries(responses).find(([code]) => code.startsWith('2')) ?? [];
  if (!success) throw new Error(`${source.operationId} has no success response.`);
  const [mediaType, media] = Object.entries(source.requestBody?.content ?? {})[0] ?? [];
  const position = (parameter: Parameter): number => path.indexOf(`{${parameter.name}}`);
  return {
    id: source.operationId,
    method: method.toUpperCase() as Uppercase<Method>,
    path,
    audience: audienceOf(path),
    summary: source.summary,
    description: source.description,
    deprecated: source.deprecated ?? false,
    pathParameters: parameters.filter((p) => p.in === 'path').sort((a, b) => position(a) - position(b)),
    queryParameters: parameters.filter((p) => p.in === 'query' && p.style !== 'deepObject'),
    body:
      mediaType && media
        ? { mediaType, schema: media.schema, example: media.example, required: source.requestBody?.required ?? false }
        : undefined,
    successStatus: Number(status),
    success,
    responses,
    scopes: source['x-scopes'] ?? [],
    needsOrgKey: source['x-org-key'] ?? false,
    pagination: source['x-pagination'],
    takesIdempotencyKey: parameters.some((p) => p.in === 'header' && p.name === 'Idempotency-Key'),
    safeToRepeat: source['x-safe-to-repeat'] ?? !['post', 'patch'].includes(method),
    rateLimit: source['x-rate-limit'],
    planFeature: source['x-plan-feature'],
  };
}

export function listOperations(document: Document): Operation[] {
  return Object.entries(document.paths).flatMap(([path, item]) =>
    methods.flatMap((method) => (item[method] ? [describe(document, path, item, method, item[method])] : [])),
  );
}
