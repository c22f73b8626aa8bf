import { type Description, diff, type Finding } from '@pushizo/contract-diff';

export const noticeMonths = 12;

/** The contract at a release, or in the working tree. */
export interface Snapshot {
  version: string;
  date: Date;
  contract(): Description;
}

export function noticeStart(removal: Date): Date {
  const start = new Date(removal);
  start.setUTCMonth(start.getUTCMonth() - noticeMonths);
  return start;
}

function findings(before: Snapshot, after: Snapshot): Finding[] {
  const { breaking, compatible } = diff(before.contract(), after.contract(), { now: after.date });
  return [...breaking, ...compatible.filter((finding) => finding.rule === 'deprecated-removed')];
}

export function isFound(finding: Finding, among: Finding[]): boolean {
  return among.some((other) => other.fingerprint === finding.fingerprint);
}

/**
 * What breaks between the last of `releases` and `next`. The history says how long something has been deprecated,
 * because a sunset date can be set to any day.
 */
export function breaksAfter(releases: Snapshot[], next: Snapshot): Finding[] {
  const last = releases.at(-1);
  if (!last) return [];
  const first = releases.findLastIndex((release) => release.date <= noticeStart(next.date));
  let earlier: Finding[][] | undefined;
  return findings(last, next).flatMap((finding) => {
    if (finding.rule !== 'deprecated-removed' || finding.level === 'wire') return [finding];
    earlier ??= first < 0 ? [[]] : releases.slice(first, -1).map((release) => findings(release, next));
    if (earlier.every((others) => isFound(finding, others))) return [];
    const message = `${finding.message} sooner than ${noticeMonths} months after the release that deprecated it`;
    return [{ ...finding, level: 'wire' as const, message }];
  });
}
