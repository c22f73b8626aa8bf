import { isFile, type Method } from './methods.ts';

function renderEndpoint({ operation, input, app, bare, givesCsv }: Method): string {
  const files = Object.entries(input?.schema.properties ?? {}).flatMap(([name, field]) =>
    isFile(field) ? [name] : [],
  );
  const endpoint = {
    method: operation.method,
    path: operation.path,
    input: input?.kind ?? (app && (operation.body ? 'json' : 'query')),
    app,
    bare,
    files: files.length > 0 && files,
    safeToRepeat: operation.safeToRepeat,
    takesKey: operation.takesIdempotencyKey,
    mayBeText: givesCsv,
    limitSeconds: operation.rateLimit?.seconds,
  };
  const fields = Object.entries(endpoint).flatMap(([name, value]) =>
    value ? [`${name}: ${JSON.stringify(value)}`] : [],
  );
  return `  '${operation.id}': { ${fields.join(', ').replaceAll('"', "'")} },\n`;
}

export function renderEndpoints(methods: Method[]): string {
  return `import type { Endpoint } from '../core/endpoint.ts';

export type OperationId =${methods.map(({ operation }) => `\n  | '${operation.id}'`).join('')};

export const endpoints: Record<OperationId, Endpoint> = {\n${methods.map(renderEndpoint).join('')}};\n`;
}
