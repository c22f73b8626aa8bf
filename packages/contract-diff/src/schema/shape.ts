import type { Description } from '../input/description.ts';
import type { Place } from '../input/locate.ts';
import { canonical, idOf, isNode, list, type Node, own, record, remember } from '../json.ts';
import type { Flow } from '../rules.ts';
import { regExp, saysOnly } from './keywords.ts';
import { anyType, listedValues, Type, typeOfValue, typesOf } from './types.ts';

export interface Union {
  owner: Node;
  keyword: 'anyOf' | 'oneOf';
  /** Without those that allow only null. */
  branches: unknown[];
}

const nothing: Node = { not: true };
const shapes = new WeakMap<Description, Map<string | Node, Shape>>();

/** Skips references that add nothing, so that every use of a schema has the same shape. */
function referent(description: Description, schema: unknown): unknown {
  let node = schema;
  for (let hops = 0; isNode(node) && typeof node.$ref === 'string' && saysOnly(node, '$ref'); hops++) {
    if (hops > 0 && description.nameOf(node)) break;
    if (hops === 100) description.resolve(node);
    node = description.target(node);
  }
  return node;
}

/** The shape of the values that fit all of `schemas`. `settled` lists the unions that need no more looking into. */
export function shapeOf(description: Description, schemas: unknown[], settled: unknown[][] = []): Shape {
  const roots: Node[] = [];
  for (const schema of schemas) {
    const root = schema === false ? nothing : referent(description, schema);
    if (isNode(root) && !roots.includes(root)) roots.push(root);
    else if (root === false) roots.push(nothing);
  }
  const key = (roots.length === 1 && settled.length === 0 && roots[0]) || [...roots, ...settled].map(idOf).join();
  const cache = remember(shapes, description, () => new Map());
  return remember(cache, key, () => new Shape(description, roots, settled));
}

/** What a schema means, however it is spelt: references followed, `allOf` merged, and each way to allow null alike. */
export class Shape {
  /** The schema objects that all apply. */
  readonly parts: Node[] = [];
  readonly unions: Union[] = [];
  readonly types: number;
  /** The allowed values other than null, by canonical text, if they are listed. */
  values: Map<string, unknown> | undefined;
  #valuesPlace: Place | undefined;
  #properties: Map<string, Shape> | undefined;
  #declared: Map<string, Node> | undefined;
  #required: Map<string, Place> | undefined;

  constructor(
    readonly description: Description,
    readonly roots: Node[],
    readonly settled: unknown[][],
  ) {
    this.types = roots.reduce((types, root) => types & typesOf(description, root), anyType);
    for (const root of roots) this.#merge(root);
    // A child may extend the very union that lists it.
    this.unions = this.unions.filter(
      ({ branches }) => !branches.some((branch) => this.parts.includes(referent(description, branch) as Node)),
    );
  }

  #merge(part: unknown): void {
    if (!isNode(part) || this.parts.includes(part)) return;
    this.parts.push(part);
    const values = listedValues(part);
    if (values) this.#restrict(values, part, part.const === undefined ? 'enum' : 'const');
    else if (Array.isArray(part['x-extensible-enum'])) {
      const known = part['x-extensible-enum'].map((entry) => own(entry, 'value') ?? entry);
      this.#restrict(known, part, 'x-extensible-enum');
    }
    if (typeof part.$ref === 'string') this.#merge(this.description.target(part));
    for (const member of list(part.allOf)) this.#merge(member);
    if (part.anyOf) this.#mergeUnion(part, 'anyOf');
    if (part.oneOf) this.#mergeUnion(part, 'oneOf');
  }

  #mergeUnion(owner: Node, keyword: Union['keyword']): void {
    if (this.settled.includes(owner[keyword])) return;
    const branches = list(owner[keyword]).filter((branch) => typesOf(this.description, branch) & ~Type.null);
    if (branches.length < 2) {
      this.#merge(branches[0]);
      return;
    }
    const lists = branches.map((branch) => {
      const schema = record(referent(this.description, branch));
      return saysOnly(schema, 'type', 'enum', 'const', 'deprecated') ? listedValues(schema) : undefined;
    });
    const values = lists.flat();
    const disjoint = keyword === 'anyOf' || new Set(values).size === values.length;
    if (lists.every(Boolean) && disjoint) this.#restrict(values, owner, keyword);
    else this.unions.push({ owner, keyword, branches });
  }

  #restrict(values: unknown[], part: Node, key: string): void {
    const typed = values.filter((value) => typeOfValue(value) & this.types);
    const allowed = (typed.length > 0 ? typed : values).filter((value) => value !== null);
    const entries = allowed.map((value) => [canonical(value), value] as const);
    this.values = new Map(entries.filter(([text]) => this.values?.has(text) ?? true));
    this.#valuesPlace ??= this.description.at(part, key);
  }

  /** Narrowed by more schemas, or with more unions settled. */
  and(schemas: unknown[], ...settled: unknown[][]): Shape {
    return shapeOf(this.description, [...this.roots, ...schemas], [...this.settled, ...settled]);
  }

  /** The shape of schemas found in this one. */
  inner(schemas: unknown[]): Shape {
    return shapeOf(this.description, schemas);
  }

  partWith(keyword: string): Node | undefined {
    return this.parts.find((part) => part[keyword] !== undefined);
  }

  /** A keyword's value in each part that has it. */
  all<T = unknown>(keyword: string): T[] {
    const found: T[] = [];
    for (const part of this.parts) if (part[keyword] !== undefined) found.push(part[keyword]);
    return found;
  }

  flag(keyword: string): boolean {
    return this.parts.some((part) => part[keyword] === true);
  }

  placeOf(keyword: string): Place | undefined {
    const part = this.partWith(keyword);
    return part && this.description.at(part, keyword);
  }

  get place(): Place | undefined {
    return this.roots[0] && this.roots[0] !== nothing ? this.description.at(this.roots[0]) : undefined;
  }

  get valuesPlace(): Place | undefined {
    return this.#valuesPlace;
  }

  get isOpenEnum(): boolean {
    return this.flag('x-open-enum') || this.partWith('x-extensible-enum') !== undefined;
  }

  get isAnything(): boolean {
    return this.types === anyType && this.parts.every((part) => saysOnly(part, '$ref', 'allOf'));
  }

  /** `readOnly` properties are never sent, and `writeOnly` ones never received. */
  isHidden(flow: Flow): boolean {
    return this.flag(flow === 'sent' ? 'readOnly' : 'writeOnly');
  }

  /** The name of the schema that this one is, or only wraps. */
  get name(): string | undefined {
    for (const part of this.parts) {
      const name = this.description.nameOf(part);
      if (name || part.properties || list(part.allOf).length > 1) return name;
    }
    return undefined;
  }

  /** Each declared property, with the `properties` object that declares it. */
  get declared(): Map<string, Node> {
    if (!this.#declared) {
      this.#declared = new Map();
      for (const properties of this.all('properties').reverse()) {
        for (const name in record(properties)) this.#declared.set(name, properties as Node);
      }
    }
    return this.#declared;
  }

  get required(): Map<string, Place> {
    if (!this.#required) {
      this.#required = new Map();
      for (const names of this.all('required').map(list)) {
        for (const [at, name] of names.entries()) this.#required.set(String(name), this.description.at(names, at));
      }
    }
    return this.#required;
  }

  /** What a property must fit, declared or not. */
  property(name: string): Shape {
    this.#properties ??= new Map();
    return remember(this.#properties, name, () => this.#findProperty(name));
  }

  #findProperty(name: string): Shape {
    return this.#member((part) => {
      const declared = own(part.properties, name);
      const schemas = declared === undefined ? [] : [declared];
      for (const pattern in record(part.patternProperties)) {
        if (regExp(pattern)?.test(name)) schemas.push(part.patternProperties[pattern]);
      }
      return schemas;
    }, 'Properties');
  }

  /** What the properties under a pattern must fit or, without one, the undeclared properties. */
  otherProperties(pattern?: string): Shape {
    return this.#member((part) => {
      const schema = pattern === undefined ? undefined : own(part.patternProperties, pattern);
      return schema === undefined ? [] : [schema];
    }, 'Properties');
  }

  get tupleLength(): number {
    return Math.max(0, ...this.parts.map((part) => list(part.prefixItems ?? part.items).length));
  }

  item(index: number): Shape {
    return this.#member((part) => list(part.prefixItems ?? part.items).slice(index, index + 1), 'Items');
  }

  #member(named: (part: Node) => unknown[], kind: 'Properties' | 'Items'): Shape {
    const evaluating = (part: Node): unknown[] => {
      const schemas = named(part);
      const rest =
        kind === 'Properties'
          ? part.additionalProperties
          : Array.isArray(part.items)
            ? part.additionalItems
            : part.items;
      return schemas.length > 0 || rest === undefined ? schemas : [rest];
    };
    const schemas: unknown[] = [];
    for (const part of this.parts) schemas.push(...evaluating(part));
    const keyword = kind === 'Properties' ? 'unevaluatedProperties' : 'unevaluatedItems';
    for (const part of this.parts) {
      if (part[keyword] === undefined) continue;
      // The keyword sees what its own schema evaluates, which includes a chosen branch.
      const scope = this.inner([part]);
      const seen = (scope.unions.length > 0 ? this : scope).parts;
      const evaluated = (other: Node): boolean =>
        evaluating(other).length > 0 || (other !== part && other[keyword] !== undefined && scope.parts.includes(other));
      if (!seen.some(evaluated)) schemas.push(part[keyword]);
    }
    return this.inner(schemas);
  }
}
