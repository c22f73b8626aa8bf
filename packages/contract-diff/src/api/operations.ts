import { code, codes } from '../change.ts';
import type { Description } from '../input/description.ts';
import { isNode, list, type Node, record } from '../json.ts';
import { isExperimental, lifecycleChanges, removal } from '../lifecycle.ts';
import { compareRequestBodies } from './content.ts';
import { compareExtensions } from './extensions.ts';
import { compareParameters } from './parameters.ts';
import { compareResponses } from './responses.ts';
import { Scope } from './scope.ts';
import { compareSecurity } from './security.ts';

const methods = new Set(['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace']);

export interface Operation {
  kind: 'operation' | 'webhook' | 'callback';
  label: string;
  /** The same for two operations that only name their path parameters differently. */
  identity: string;
  path: string;
  item: Node;
  node: Node;
}

function operationsIn(description: Description, items: unknown, kind: Operation['kind'], prefix = ''): Operation[] {
  return Object.entries(record(items)).flatMap(([path, entry]) => {
    if (kind !== 'webhook' && path.startsWith('x-')) return [];
    const referred = description.resolve(entry);
    const item = referred === entry || Object.keys(record(entry)).length < 2 ? referred : { ...referred, ...entry };
    return Object.entries(item).flatMap(([key, node]) => {
      if (!methods.has(key.toLowerCase()) || !isNode(node)) return [];
      const label = `${prefix}${key.toUpperCase()} ${path}`;
      const identity = kind === 'operation' ? label.replace(/\{[^}]*\}/g, '{}') : label;
      return [{ kind, label, identity, path, item, node: description.resolve(node) }];
    });
  });
}

const callbacksOf = (description: Description, operation: Node, parent: string): Operation[] =>
  Object.values(record(operation.callbacks)).flatMap((callback) =>
    operationsIn(description, description.resolve(callback), 'callback', `${parent} callback `),
  );

function compareServers(scope: Scope, before: Operation, after: Operation): void {
  const serversOf = (description: Description, { node, item }: Operation): unknown[] =>
    list(node.servers ?? item.servers ?? description.root.servers);
  const urlOf = (server: unknown): string =>
    String(record(server).url)
      .replace(/\{([^}]*)\}/g, (text, name) => record(server).variables?.[name]?.default ?? text)
      .replace(/\/$/, '');
  const { base, revision } = scope.context;
  const servers = serversOf(revision, after);
  const [was, is] = [serversOf(base, before).map(urlOf), servers.map(urlOf)];
  if (was.length === 0 || is.length === 0 || was.some((url) => is.includes(url))) return;
  scope.report({
    rule: 'server-changed',
    message: `the server changed from ${codes(was)} to ${codes(is)}`,
    place: revision.at(servers),
  });
}

function compareNaming(scope: Scope, before: Node, after: Node): void {
  const { revision } = scope.context;
  if (before.operationId !== undefined && before.operationId !== after.operationId) {
    const fate = after.operationId === undefined ? 'was removed' : `is now ${code(after.operationId)}`;
    scope.report({
      rule: 'operation-renamed',
      message: `operationId ${code(before.operationId)} ${fate}`,
      place: revision.at(after, 'operationId'),
    });
  }
  const [[was], [is]] = [list(before.tags), list(after.tags)];
  if (was !== undefined && was !== is) {
    const message = `the first tag ${code(was)} ${is === undefined ? 'was removed' : `is now ${code(is)}`}`;
    scope.report({ rule: 'operation-regrouped', message, place: revision.at(after, 'tags') });
  }
}

function compareOperation(scope: Scope, before: Operation, after: Operation, ancestors: Node[]): void {
  const { base, revision } = scope.context;
  const [was, is] = [before.node, after.node];
  compareNaming(scope, was, is);
  scope.report(...lifecycleChanges(`the ${after.kind}`, was, is, revision.at(is)));
  if (after.kind === 'operation') compareServers(scope, before, after);
  compareSecurity(scope, was, is);
  compareExtensions(scope, was, is);
  compareParameters(scope, before, after);
  compareRequestBodies(scope, was, is);
  compareResponses(scope, was, is);
  if (ancestors.includes(is)) return;
  const callbacks = [callbacksOf(base, was, after.label), callbacksOf(revision, is, after.label)] as const;
  compareOperations(scope.within('', scope.opposite), ...callbacks, [...ancestors, is]);
}

function compareOperations(outer: Scope, before: Operation[], after: Operation[], ancestors: Node[] = []): void {
  const { context, findings, flow } = outer;
  const unmatched = new Map(after.map((operation) => [operation.label, operation]));
  const oldLabels = new Set(before.map((operation) => operation.label));
  const renamed = new Map(after.filter(({ label }) => !oldLabels.has(label)).map((one) => [one.identity, one]));
  for (const was of before) {
    const is = unmatched.get(was.label) ?? renamed.get(was.identity);
    const scope = new Scope(
      context,
      findings,
      (is ?? was).label,
      flow,
      isExperimental(was.node) ? 'compatible' : outer.atMost,
    );
    if (is) {
      unmatched.delete(is.label);
      compareOperation(scope, was, is, ancestors);
    } else {
      const change = {
        rule: 'operation-removed',
        message: `the ${was.kind} was removed`,
        place: context.base.at(was.node),
      } as const;
      scope.report(removal(change, was.kind, was.node, context.now));
    }
  }
  for (const { kind, label, node } of unmatched.values()) {
    new Scope(context, findings, label, flow).report({
      rule: 'operation-added',
      message: `the ${kind} was added`,
      place: context.revision.at(node),
    });
  }
}

export function compareApis(scope: Scope): void {
  const { base, revision } = scope.context;
  const paths = (description: Description): Operation[] =>
    operationsIn(description, description.resolve(description.root.paths), 'operation');
  const webhooks = (description: Description): Operation[] =>
    operationsIn(description, description.root.webhooks ?? description.root['x-webhooks'], 'webhook', 'webhook ');
  compareOperations(scope, paths(base), paths(revision));
  compareOperations(scope.within('', 'received'), webhooks(base), webhooks(revision));
}
