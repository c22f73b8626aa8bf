import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Description, diff, type Finding, formatFinding, load, readIgnoreFile } from '@pushizo/contract-diff';
import { breaksAfter, isFound, noticeStart, type Snapshot } from './breaks.ts';
import { consumedChangeset, hasPendingChangeset, isSameContract } from './changesets.ts';
import { git, isHigher, manifestPath, readHistory, unreleased } from './history.ts';

const contractPath = './api/openapi.yaml';
const ignorePath = 'api/accepted-breaks.txt';

export interface Verdict {
  notes: string[];
  failures: string[];
}

function lazily(location: string, root: string): () => Description {
  let contract: Description | undefined;
  return () => (contract ??= load(location, root));
}

/** A release is held to the one before it, so raising the version approves nothing. Undoing the break clears it. */
function unrepairedBreaks(releases: Snapshot[], working: Snapshot): [Snapshot, Finding[]][] {
  return releases.flatMap((release, index): [Snapshot, Finding[]][] => {
    const previous = releases[index - 1];
    const recent = index === releases.length - 1 || release.date > noticeStart(working.date);
    if (!previous || !recent) return [];
    const released = breaksAfter(releases.slice(0, index), release);
    if (released.length === 0) return [[previous, []]];
    const { breaking, compatible } = diff(previous.contract(), working.contract());
    return [[previous, released.filter((finding) => isFound(finding, [...breaking, ...compatible]))]];
  });
}

/** Holds the contract in a repository's working tree to the versioning policy. */
export function runGate(root: string, now: Date = new Date()): Verdict {
  const { name, version } = JSON.parse(readFileSync(join(root, manifestPath), 'utf8'));
  const history = readHistory(root);
  const fail = (failure: string): Verdict => ({ notes: [], failures: [failure] });
  if (!history.complete && history.releases.length < 2) {
    return fail(
      'This clone is too shallow to find the last two releases of the contract. Run `git fetch --unshallow`.',
    );
  }
  const releases = history.releases.map((one) => ({ ...one, contract: lazily(`${one.commit}:${contractPath}`, root) }));
  const last = releases.at(-1);
  if (!last) {
    const state =
      version === unreleased ? 'The contract has no release yet' : `${version} is the contract's first release`;
    return { notes: [`${state}, so there is nothing to compare it with.`], failures: [] };
  }
  if (isHigher(last.version, version)) return fail(`${name} is at ${version}, below its release ${last.version}.`);

  const verdict: Verdict = { notes: [], failures: [] };
  const working: Snapshot = { version, date: now, contract: lazily(contractPath, root) };
  const accepted = existsSync(join(root, ignorePath)) ? readIgnoreFile(join(root, ignorePath)) : new Map();
  const comparisons = [...unrepairedBreaks(releases, working), [last, breaksAfter(releases, working)] as const];
  for (const [baseline, findings] of comparisons) {
    for (const finding of findings) {
      const reason = accepted.get(finding.fingerprint);
      if (reason) verdict.notes.push(`Accepted in ${ignorePath}: ${finding.message} (${reason})`);
      else verdict.failures.push(`This breaks users of ${baseline.version}:\n${formatFinding(finding)}`);
    }
  }
  verdict.notes.push(`Compared with release ${comparisons.map(([baseline]) => baseline.version).join(', ')}.`);

  const previous = releases.at(-2);
  const changed = !isSameContract(last.contract(), working.contract());
  const pending = hasPendingChangeset(root, name);
  if (changed && !pending && !(version !== last.version && consumedChangeset(root, name, version, 'HEAD'))) {
    verdict.failures.push(
      `The contract changed since ${last.version}, but no changeset names ${name}. Run \`npm run changeset\`.`,
    );
  }
  const atRelease = git(root, 'rev-parse', 'HEAD').startsWith(last.commit);
  if (previous && atRelease && !pending && !isSameContract(previous.contract(), last.contract())) {
    if (!consumedChangeset(root, name, last.version, 'HEAD^')) {
      verdict.failures.push(
        `Release ${last.version} changed the contract without a changeset. Release with \`npm run release:version\`.`,
      );
    }
  }
  return verdict;
}
