import { type Node, record } from '../json.ts';
import { compareContent } from './content.ts';
import { compareHeaders } from './parameters.ts';
import type { Scope } from './scope.ts';

const statusesOf = (responses: Node): string[] => Object.keys(responses).filter((key) => !key.startsWith('x-'));
const isSuccess = (status: string): boolean => /^[23]/.test(status);

/** The entry that describes a status: its own, its range's or, for a failure, the default. */
function entryFor(status: string, statuses: string[]): string | undefined {
  if (statuses.includes(status)) return status;
  const find = (wanted: string): string | undefined =>
    statuses.find((other) => other.toUpperCase() === wanted.toUpperCase());
  return find(status) ?? find(`${status[0]}XX`) ?? (isSuccess(status) ? undefined : find('default'));
}

export function compareResponses(scope: Scope, oldOperation: Node, newOperation: Node): void {
  const { base, revision, equality } = scope.context;
  const [before, after] = [record(oldOperation.responses), record(newOperation.responses)];
  const [old, current] = [statusesOf(before), statusesOf(after)];
  const compare = (was: string, is: string, label: string): void => {
    if (equality.parts(before[was], after[is])) return;
    const [oldResponse, newResponse] = [base.resolve(before[was]), revision.resolve(after[is])];
    const inner = scope.within(`${label} response`, scope.opposite);
    if (oldResponse.headers || newResponse.headers) compareHeaders(inner, oldResponse, newResponse);
    compareContent(inner, oldResponse, newResponse);
  };

  for (const status of old) {
    const successor = entryFor(status, current);
    if (successor) compare(status, successor, status);
    if (successor && successor !== 'default') continue;
    if (successor === status) continue;
    const narrowed =
      /xx/i.test(status) && scope.opposite === 'received' && current.some((other) => other[0] === status[0]);
    const atMost = isSuccess(status) && !narrowed ? 'wire' : 'compatible';
    scope.report({
      rule: 'status-removed',
      message: `status ${status} was removed`,
      place: base.at(before, status),
      atMost,
    });
  }
  for (const status of current.filter((other) => !old.includes(other))) {
    scope.report({ rule: 'status-added', message: `status ${status} was added`, place: revision.at(after, status) });
    // Clients read it by the range or default that covered it, unless it has no body to read.
    const predecessor = entryFor(status, old);
    if (predecessor && revision.resolve(after[status]).content) compare(predecessor, status, status);
  }
}
