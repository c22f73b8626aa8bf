import { type Change, levelOf } from '../change.ts';
import type { Description } from '../input/description.ts';
import type { Place } from '../input/locate.ts';
import { remember } from '../json.ts';
import { type Flow, type Level, milder } from '../rules.ts';
import type { Equality } from './equality.ts';
import type { Shape } from './shape.ts';

/** How a value travels: as JSON, as text in a body (a form, XML), or as text in a parameter or header. */
export type Carrier = 'json' | 'text' | 'parameter';

/** The way from a value to one inside it. A step without a key stays at the value, or leaves JSON behind. */
export interface Step {
  label: string;
  key?: string | number;
  atMost?: Level;
}

/** The pairs that lead to a change, from the last back to the first. */
export interface Trail {
  pair: Pair;
  step?: Step;
  parent?: Trail;
  atMost: Level;
}

export interface Context {
  base: Description;
  revision: Description;
  equality: Equality;
  now: Date;
  check(pair: Pair): void;
  pairs: Map<Shape, Map<Shape, Pair[]>>;
}

export function pairOf(context: Context, before: Shape, after: Shape, flow: Flow, carrier: Carrier): Pair {
  const known = remember(
    remember(context.pairs, before, () => new Map<Shape, Pair[]>()),
    after,
    (): Pair[] => [],
  );
  const pair = known.find((other) => other.flow === flow && other.carrier === carrier);
  if (pair) return pair;
  const created = new Pair(context, before, after, flow, carrier);
  known.push(created);
  return created;
}

/** A schema before and after. Pairs link to the pairs inside them, in a graph that may have cycles. */
export class Pair {
  readonly #changes: Change[] = [];
  readonly #links: { pair: Pair; step: Step }[] = [];
  #checked = false;

  constructor(
    readonly context: Context,
    readonly before: Shape,
    readonly after: Shape,
    readonly flow: Flow,
    readonly carrier: Carrier,
  ) {}

  /** The side whose values must all fit the other. */
  get source(): Shape {
    return this.flow === 'sent' ? this.before : this.after;
  }

  get target(): Shape {
    return this.flow === 'sent' ? this.after : this.before;
  }

  /** Where the first of the keywords is written: in the revision or, if it is gone, in the base. */
  placeOf(...keywords: string[]): Place {
    const { before, after, context } = this;
    const written = [after, before].flatMap((shape) => keywords.map((keyword) => shape.placeOf(keyword))).find(Boolean);
    return written ?? after.place ?? before.place ?? context.revision.at(context.revision.root);
  }

  report(...changes: Change[]): void {
    this.#changes.push(...changes);
  }

  with(before: Shape, after: Shape): Pair {
    return pairOf(this.context, before, after, this.flow, this.carrier);
  }

  /** Compares two schemas inside these. */
  link(before: Shape, after: Shape, step: Step = { label: '' }): void {
    if (!isSpeltAlike(this.context, before, after)) this.#links.push({ pair: this.with(before, after), step });
  }

  /** Every change in this pair and those inside it, each by its shortest trail. */
  *changes(): Generator<[Change, Trail]> {
    const queue: Trail[] = [{ pair: this, atMost: 'wire' }];
    const seen = new Map<Pair, Level>([[this, 'wire']]);
    for (const trail of queue) {
      const { pair } = trail;
      if (!pair.#checked) {
        pair.#checked = true;
        this.context.check(pair);
      }
      for (const change of pair.#changes) yield [change, trail];
      for (const { pair: inner, step } of pair.#links) {
        const atMost = milder(trail.atMost, step.atMost);
        const earlier = seen.get(inner);
        if (earlier && milder(earlier, atMost) === atMost) continue;
        seen.set(inner, atMost);
        queue.push({ pair: inner, step, parent: trail, atMost });
      }
    }
  }

  /** Whether the target takes all that the source describes, names aside. */
  get fits(): boolean {
    for (const [change, trail] of this.changes()) {
      if (trail.atMost !== 'wire' || change.rule === 'schema-renamed' || levelOf(change, this.flow) === 'compatible')
        continue;
      if (levelOf(change, this.flow) === 'wire' || change.rule === 'property-removed' || change.rule === 'type-changed')
        return false;
    }
    return true;
  }
}

export function isSpeltAlike({ equality, base, revision }: Context, before: Shape, after: Shape): boolean {
  return (
    before.roots.length === after.roots.length &&
    before.settled.length === after.settled.length &&
    before.roots.every((root, at) => {
      const other = after.roots[at];
      return base.nameOf(root) === revision.nameOf(other) && equality.schemas(root, other);
    })
  );
}
