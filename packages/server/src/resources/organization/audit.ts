// The audit log. The request pipeline writes it, in the transaction of the change.
import type { Operation } from '@pushizo/openapi';
import type { OperationId } from '../../core/contract.ts';
import type { OrgScope } from '../../core/scope.ts';
import { insertAll } from '../../db/insert.ts';
import type { NewRow, Row } from '../../db/schema.ts';

type Entry = Omit<NewRow<'audit_entries'>, 'id' | 'org_id' | 'target_type' | 'created_at'>;
type Fields = Record<string, unknown>;
type ResourceOf<Id> = Id extends `${infer Name}.${string}` ? Name : never;

// biome-ignore format: a list
const configuration: string[] = [
  'apiKeys', 'apps', 'campaigns', 'channels', 'exports', 'identityKeys', 'imports', 'inAppMessages', 'journeys',
  'segments', 'suppressions', 'templates', 'webhooks',
] satisfies ResourceOf<OperationId>[];

/** Null for a write that changes no configuration. */
const exceptions: Partial<Record<OperationId, string | null>> = {
  'channels.validate': null,
  'events.updateDefinition': 'event_definition.update',
  'journeys.exitRun': null,
  'journeys.triggerRun': null,
  'preferences.createCategory': 'category.create',
  'preferences.deleteCategory': 'category.delete',
  'preferences.updateCategory': 'category.update',
  'segments.estimate': null,
  'segments.preview': null,
  'templates.render': null,
  'webhooks.test': null,
};

const snakeCase = (name: string): string => name.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** `apiKeys.rotate` is `api_key.rotate`. Null for an operation that is not logged. */
export function auditActionOf({ id, method }: Operation): string | null {
  const exception = exceptions[id as OperationId];
  if (exception !== undefined) return exception;
  const [resource = '', verb] = id.split('.');
  return method !== 'GET' && configuration.includes(resource) ? snakeCase(`${resource.slice(0, -1)}.${verb}`) : null;
}

export function recordAudit({ db, org, now, newId }: OrgScope, entry: Entry): Promise<void> {
  const [target_type] = entry.action.split('.');
  return insertAll(db, 'audit_entries', [{ ...entry, id: newId('aud'), org_id: org.id, target_type, created_at: now }]);
}

interface AuditedRequest extends OrgScope {
  key: Row<'api_keys'>;
  operation: Operation;
  request: { id: string; ip: string };
  path: Record<string, string>;
  body?: Fields;
}

/** Takes the names of the request's fields and never their values, so no secret can reach the log. */
export function auditRequest(scope: OrgScope, action: string, result: unknown): Promise<void> {
  const { key, operation, request, path, body } = scope as AuditedRequest;
  const { id, name, status, scopes } = result as Fields & { id?: string };
  const parameter = operation.pathParameters.find((candidate) => candidate.name !== 'app_id');
  const target_id = parameter ? path[parameter.name] : id;
  return recordAudit(scope, {
    action,
    app_id: path.app_id ?? id,
    actor_type: 'api_key',
    actor_id: key.id,
    target_id,
    metadata: { fields: Object.keys(body ?? {}), name, status, scopes, result_id: id === target_id ? undefined : id },
    ip: request.ip,
    request_id: request.id,
  });
}
