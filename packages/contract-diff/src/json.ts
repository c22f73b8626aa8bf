/** An object of a description. Nothing has validated it, so each reader checks what it takes. */
// biome-ignore lint/suspicious/noExplicitAny: the fields are whatever the file holds
export type Node = Record<string, any>;

const nothing: Node = Object.freeze({});

export const isNode = (value: unknown): value is Node =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const record = (value: unknown): Node => (isNode(value) ? value : nothing);
export const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const own = (node: unknown, key: string): unknown =>
  isNode(node) && Object.hasOwn(node, key) ? node[key] : undefined;

export function united<T>(...groups: Iterable<T>[]): T[] {
  const all = new Set<T>();
  for (const group of groups) for (const member of group) all.add(member);
  return [...all];
}

/** Calls `visit` with each member of an object or array. `for…in` alone is many times slower on arrays. */
export function eachMember(node: Node, visit: (value: Node[string], key: string | number, node: Node) => void): void {
  if (Array.isArray(node)) for (let at = 0; at < node.length; at++) visit(node[at], at, node);
  else for (const key in node) visit(node[key], key, node);
}

/** JSON text that is the same for equal values, whatever the order of their fields. */
export function canonical(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(JSON.stringify(value));
  return JSON.stringify(value, (_key, inner) =>
    isNode(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );
}

const ids = new WeakMap<object, number>();
let lastId = 0;

/** A number for an object's identity, for keys that combine several. */
export const idOf = (node: object): number => remember(ids, node, () => ++lastId);

interface Cache<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

export function remember<K, V>(cache: Cache<K, V>, key: K, compute: () => V): V {
  let value = cache.get(key);
  if (value === undefined) {
    value = compute();
    cache.set(key, value);
  }
  return value;
}
