import { compareApis } from './api/operations.ts';
import { Scope } from './api/scope.ts';
import { type Finding, Findings } from './findings.ts';
import { type Description, load } from './input/description.ts';
import { InputError } from './input/error.ts';
import { type Level, severity } from './rules.ts';
import { checkPair } from './schema/check.ts';
import { Equality } from './schema/equality.ts';
import { removedSchemas } from './schema/names.ts';

export interface Options {
  /** `wire`: only what breaks HTTP clients is breaking. `sdk`, the default: also what breaks generated SDKs. */
  level?: Exclude<Level, 'compatible'>;
  /** The reason for accepting a breaking change, by its fingerprint. */
  ignore?: ReadonlyMap<string, string>;
  /** The time against which sunset dates are judged. */
  now?: Date;
}

export interface Report {
  level: Exclude<Level, 'compatible'>;
  breaking: Finding[];
  ignored: (Finding & { reason: string })[];
  /** The changes that break nothing at this level. */
  compatible: Finding[];
  /** Fingerprints in `ignore` that match no finding. */
  unusedIgnores: string[];
}

function findChanges(base: Description, revision: Description, now: Date): Finding[] {
  const findings = new Findings();
  const context = { base, revision, now, equality: new Equality(base, revision), check: checkPair, pairs: new Map() };
  const scope = new Scope(context, findings, undefined, 'sent');
  try {
    compareApis(scope);
    scope.report(...removedSchemas(base, revision));
    return findings.list(base, revision);
  } catch (error) {
    if (!(error instanceof RangeError && error.message.includes('call stack'))) throw error;
    throw new InputError(revision.source.entry, undefined, 'schemas are composed of one another too deeply to compare');
  }
}

/** Compares two descriptions, each loaded or given as a path or `gitref:path`. Unusable input throws `InputError`. */
export function diff(base: string | Description, revision: string | Description, options: Options = {}): Report {
  const { level = 'sdk', ignore = new Map<string, string>(), now = new Date() } = options;
  const before = typeof base === 'string' ? load(base) : base;
  const after = typeof revision === 'string' ? load(revision, undefined, before) : revision;
  const report: Report = { level, breaking: [], ignored: [], compatible: [], unusedIgnores: [] };
  const unused = new Set(ignore.keys());
  for (const finding of findChanges(before, after, now)) {
    const reason = ignore.get(finding.fingerprint);
    unused.delete(finding.fingerprint);
    if (severity[finding.level] < severity[level]) report.compatible.push(finding);
    else if (reason === undefined) report.breaking.push(finding);
    else report.ignored.push({ ...finding, reason });
  }
  return { ...report, unusedIgnores: [...unused] };
}
