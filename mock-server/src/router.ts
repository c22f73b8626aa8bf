import { type Operation, operations } from '@pushizo/openapi';
import createRouter, { type HTTPMethod } from 'find-my-way';

export interface Match {
  operation: Operation;
  /** The path arguments, unescaped. */
  path: Record<string, string | undefined>;
  query: URLSearchParams;
}

// The contract limits each argument, with a better message than "not found".
const router = createRouter({ maxParamLength: Infinity, querystringParser: (text) => new URLSearchParams(text) });
for (const operation of operations) {
  router.on(operation.method, operation.path.replaceAll(/\{(\w+)\}/g, ':$1'), () => {}, operation);
}

export function route(method = 'GET', url = '/'): Match | undefined {
  const found = router.find(method as HTTPMethod, url);
  if (!found) return undefined;
  return { operation: found.store, path: found.params, query: found.searchParams as unknown as URLSearchParams };
}
