import type { Description } from '../input/description.ts';
import { canonical, isNode, type Node, record, remember } from '../json.ts';
import { keywords } from './keywords.ts';

/** How many references deep the shortcut looks, which keeps a long chain of them off the call stack. */
const maxHops = 40;

const prose = new Set(['description', 'example', 'examples']);

interface Verdict {
  equal: boolean;
  /** Rests on a cycle of references whose comparison has not ended. */
  assumed: boolean;
}

/** A shortcut past the schemas that are spelt the same on both sides, as most are. "No" only means "look closer". */
export class Equality {
  readonly #known = new Map<unknown, Map<unknown, Verdict>>();
  readonly #knownParts = new Map<Node, Map<Node, boolean>>();
  readonly #unsettled: Verdict[] = [];
  #assumptions = 0;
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
      const a = before[key];
      const b = after[key];
      if (key === '$ref' && typeof a === 'string' && typeof b === 'string') {
        if (!this.#targets(this.base.target(before), this.revision.target(after))) return false;
      } else if (key === 'discriminator' && !before.oneOf && !before.anyOf) {
        // The children of a parent schema are not among its keywords.
        return false;
      } else if (kind === 'data') {
        if (a !== b && JSON.stringify(a) !== JSON.stringify(b)) return false;
      } else if (!(kind === 'schema' && !Array.isArray(a) ? this.schemas(a, b) : this.members(a, b))) return false;
    }
    return true;
  }

  /** Compares two lists, or two maps, of schemas. */
  members(before: Node, after: Node): boolean {
    if (!before || !after || typeof before !== 'object' || typeof after !== 'object') return before === after;
    if (Array.isArray(before))
      return before.length === after.length && before.every((one, at) => this.schemas(one, after[at]));
    for (const key in after) if (!Object.hasOwn(before, key)) return false;
    for (const key in before) if (!this.schemas(before[key], after[key])) return false;
    return true;
  }

  /** Compares two parameters, headers, request bodies, responses or media types. */
  parts(before: unknown, after: unknown): boolean {
    const [was, is] = [this.base.resolve(before), this.revision.resolve(after)];
    if (was === before) return this.#fields(was, is);
    const results = remember(this.#knownParts, was, () => new Map<Node, boolean>());
    return remember(results, is, () => this.#fields(was, is));
  }

  #fields(before: Node, after: Node): boolean {
    for (const key in after) if (before[key] === undefined && !prose.has(key)) return false;
    for (const key in before) {
      const a = before[key];
      const b = after[key];
      if (a === b || prose.has(key)) continue;
      if (key === 'content' || key === 'headers') {
        for (const name in b) if (!Object.hasOwn(record(a), name)) return false;
        for (const name in a) if (!Object.hasOwn(record(b), name) || !this.parts(a[name], b[name])) return false;
      } else if (!(key === 'schema' ? this.schemas(a, b) : canonical(a) === canonical(b))) return false;
    }
    return true;
  }

  /** A cycle is taken to be equal, until a difference turns up on the way round. */
  #targets(before: unknown, after: unknown): boolean {
    const results = remember(this.#known, before, () => new Map<unknown, Verdict>());
    const known = results.get(after);
    if (known?.assumed) this.#assumptions++;
    if (known || this.#hops >= maxHops) return known?.equal ?? false;
    const verdict = { equal: true, assumed: true };
    const assumptions = this.#assumptions;
    results.set(after, verdict);
    this.#hops++;
    const equal = this.base.nameOf(before) === this.revision.nameOf(after) && this.schemas(before, after);
    this.#hops--;
    verdict.equal = equal;
    verdict.assumed = equal && assumptions !== this.#assumptions;
    if (verdict.assumed) this.#unsettled.push(verdict);
    if (this.#hops === 0)
      for (const other of this.#unsettled.splice(0)) Object.assign(other, { equal, assumed: false });
    return equal;
  }
}
