// The `x-` fields of an operation that decide who may call it and how SDKs treat it.
import { type Change, code } from '../change.ts';
import { canonical, list, type Node } from '../json.ts';
import type { Scope } from './scope.ts';

type Verdict = Pick<Change, 'rule' | 'atMost'> | undefined;

const access = (narrower: boolean): Verdict => ({ rule: narrower ? 'access-narrowed' : 'access-widened' });

const judges: Record<string, (was: Node[string], is: Node[string]) => Verdict> = {
  // Any one of the scopes admits a key, and `admin` admits it everywhere.
  'x-scopes'(was, is) {
    const [old, current] = [list(was), list(is)];
    if (canonical(old.toSorted()) === canonical(current.toSorted())) return undefined;
    return access(
      current.length > 0 && (old.length === 0 || old.some((one) => one !== 'admin' && !current.includes(one))),
    );
  },
  'x-org-key': (_was, is) => access(is === true),
  'x-plan-feature': (_was, is) => access(is !== undefined),
  'x-rate-limit': (was, is) =>
    access(
      is !== undefined && (!was || is.requests < was.requests || is.requests / is.seconds < was.requests / was.seconds),
    ),
  'x-pagination': (was, is) =>
    was === undefined
      ? { rule: 'capability-added' }
      : { rule: 'pagination-changed', atMost: was === 'array' && is ? 'wire' : 'sdk' },
  'x-safe-to-repeat': (_was, is) => ({ rule: is === true ? 'capability-added' : 'idempotency-lost' }),
};

export function compareExtensions(scope: Scope, before: Node, after: Node): void {
  const { base, revision } = scope.context;
  for (const [field, judge] of Object.entries(judges)) {
    if (before[field] === after[field]) continue;
    const [was, is] = [before[field] || undefined, after[field] || undefined];
    const verdict = canonical(was) === canonical(is) ? undefined : judge(was, is);
    if (!verdict) continue;
    const [from, to] = [was, is].map((value) => (value === undefined ? 'none' : code(value)));
    const place = field in after ? revision.at(after, field) : base.at(before, field);
    scope.report({ ...verdict, message: `${code(field)} changed from ${from} to ${to}`, place });
  }
}
