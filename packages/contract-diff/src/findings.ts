import type { Change } from './change.ts';
import type { Description } from './input/description.ts';
import { type Location, locate } from './input/locate.ts';
import { remember } from './json.ts';
import { type Proof, prove } from './proof/prove.ts';
import { require } from './require.ts';
import { type Level, type RuleId, severity } from './rules.ts';
import type { Trail } from './schema/pair.ts';

export interface Finding {
  rule: RuleId;
  level: Level;
  message: string;
  /** The part of the first operation that changed, such as ``request body `target.channels[]` ``. */
  where: string;
  /** The operations that the change affects at this level. */
  operations: string[];
  /** In the revision or, for what is gone, in the base. */
  location: Location & { side: 'base' | 'revision' };
  /** Identifies the finding in an ignore file. It does not depend on lines or file names. */
  fingerprint: string;
  sunset?: string;
  proof?: Proof;
}

interface Use {
  operation: string | undefined;
  where: string;
}

interface Entry {
  change: Change;
  level: Level;
  use: Use;
  trail: Trail | undefined;
  operations: Set<string>;
}

function whereOf({ use, trail }: Entry): string {
  let path = '';
  for (let at = trail; at?.step; at = at.parent) path = at.step.label + path;
  return path ? `${use.where} \`${path.replace(/^\./, '')}\`` : use.where;
}

/** Most changes that only break SDKs leave the valid values as they were. A received property's removal does not. */
const needsProof = ({ level, change, trail }: Entry): boolean =>
  level === 'wire' || (level === 'sdk' && change.rule === 'property-removed' && trail?.pair.flow === 'received');

/** Gathers changes so that one edit is one finding, however many operations reach it. */
export class Findings {
  readonly #entries = new Map<object, Map<string, Entry>>();
  readonly #byChange = new Map<Change, Entry>();

  add(change: Change, level: Level, use: Use, trail?: Trail): void {
    const entry = remember(this.#byChange, change, () => {
      const here = remember(this.#entries, change.place.node, () => new Map<string, Entry>());
      const key = `${change.rule} ${change.place.key} ${change.message}`;
      return remember(here, key, () => ({ change, level, use, trail, operations: new Set() }));
    });
    if (severity[level] > severity[entry.level])
      Object.assign(entry, { change, level, use, trail, operations: new Set() });
    if (level === entry.level && use.operation) entry.operations.add(use.operation);
  }

  /** The findings, worst first. */
  list(base: Description, revision: Description): Finding[] {
    const entries = [...this.#entries.values()].flatMap((here) => [...here.values()]);
    const places = entries.map((entry) => entry.change.place);
    const locations = new Map(
      [base, revision].flatMap((side) => [
        ...locate(
          side,
          places.filter((place) => place.description === side),
        ),
      ]),
    );
    const findings = entries.map((entry): Finding => {
      const { change, level, trail } = entry;
      const { rule, message, place, sunset } = change;
      const location = locations.get(place) as Location;
      const where = whereOf(entry);
      const subject = location.pointer.startsWith('/components/')
        ? location.pointer.replace(/\/(required|anyOf|oneOf)\/\d+$/, '')
        : `${entry.use.operation} ${where}`;
      return {
        rule,
        level,
        message,
        where,
        operations: [...entry.operations],
        location: { side: place.description === revision ? 'revision' : 'base', ...location },
        fingerprint: require('node:crypto').hash('sha256', `${rule}\n${subject}\n${message}`).slice(0, 12),
        sunset,
        proof: trail && needsProof(entry) ? prove(change, trail) : undefined,
      };
    });
    return findings.sort((a, b) => severity[b.level] - severity[a.level]);
  }
}
