import type { Description } from '../input/description.ts';
import { canonical, isNode, type Node, remember } from '../json.ts';
import { keywords } from './keywords.ts';

/** How many references deep the shortcut looks, which keeps a long chain of them off the call stack. */
const maxHops = 40;

/** A shortcut past the schemas that are spelt the same on both sides, as most are. "No" only means "look closer". */
export class Equality {
  readonly #known = new Map<unknown, Map<unknown, boolean>>();
  #hops = 0;

  constructor(
    readonly base: Description,
    readonly revision: Description,
  ) {}

  schemas(before: unknown, after: unknown): boolean {
    if (!isNode(before) || !isNode(after)) return before === after;
    for (const key in after) if (before[key] === undefined && keywords.has(key)) return false;
    for (const key in before) {
      const kind = keywords.get(key);
      if (kind === undefined) continue;
      const [a, b] = [before[key], after[key]];
      if (key === '$ref' && typeof a === 'string' && typeof b === 'string') {
        if (!this.#targets(this.base.target(before), this.revision.target(after))) return false;
      } else if (key === 'discriminator' && !before.oneOf && !before.anyOf) {
        // The children of a parent schema are not among its keywords.
        return false;
      } else if (kind === 'data') {
        if (a !== b && canonical(a) !== canonical(b)) return false;
      } else if (!(kind === 'schema' && !Array.isArray(a) ? this.schemas(a, b) : this.members(a, b))) return false;
    }
    return true;
  }

  /** Compares two lists, or two maps, of schemas. */
  members(before: Node, after: Node): boolean {
    if (!before || !after || typeof before !== 'object' || typeof after !== 'object') return before === after;
    for (const key in after) if (!Object.hasOwn(before, key)) return false;
    for (const key in before) if (!this.schemas(before[key], after[key])) return false;
    return true;
  }

  #targets(before: unknown, after: unknown): boolean {
    const results = remember(this.#known, before, () => new Map<unknown, boolean>());
    let equal = results.get(after);
    if (equal !== undefined || this.#hops >= maxHops) return equal ?? false;
    results.set(after, false);
    this.#hops++;
    equal = this.base.nameOf(before) === this.revision.nameOf(after) && this.schemas(before, after);
    this.#hops--;
    results.set(after, equal);
    return equal;
  }
}
