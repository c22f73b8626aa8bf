import { AliasNode, type CompiledQuery, IdentifierNode, type OperationNode, ReferenceNode, TableNode } from 'kysely';
import type { ColumnKind } from './columns.ts';
import { type TableName, tables } from './schema.ts';

/** Every bound value passes through here: libsql aborts the process on one that it does not know. */
export function encode(value: unknown): string | number | Buffer | null {
  if (typeof value === 'string' || value === null || Buffer.isBuffer(value)) return value;
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  if (typeof value === 'boolean') return Number(value);
  if (typeof value === 'object' && !(value instanceof Date)) return JSON.stringify(value);
  throw new TypeError(`${String(value)} cannot be stored.`);
}

const decoders: Partial<Record<ColumnKind, (stored: never) => unknown>> = {
  json: JSON.parse,
  boolean: Boolean,
  bytes: (stored: Buffer) => (Buffer.isBuffer(stored) ? stored : Buffer.from(stored)),
};

interface QueryParts {
  from?: { froms: OperationNode[] };
  joins?: { table: OperationNode }[];
  into?: OperationNode;
  table?: OperationNode;
  selections?: { selection: OperationNode }[];
}

/** The kind of each column that a query could return, from the tables that it names and its `column as alias`es. */
function columnKinds(query: OperationNode): Map<string, ColumnKind> {
  const { from, joins = [], into, table, selections = [] } = query as QueryParts;
  const sources = [into, table, ...(from?.froms ?? []), ...joins.map((join) => join.table)].flatMap((node) => {
    if (!node) return [];
    const source = AliasNode.is(node) ? node.node : node;
    if (!TableNode.is(source)) return [{ name: '', kinds: columnKinds(source) }];
    const columns = Object.entries(tables[source.table.identifier.name as TableName]?.columns ?? {});
    const name = AliasNode.is(node) && IdentifierNode.is(node.alias) ? node.alias.name : source.table.identifier.name;
    return [{ name, kinds: new Map(columns.map(([column, { kind }]) => [column, kind])) }];
  });
  const kinds = new Map(sources.toReversed().flatMap((source) => [...source.kinds]));
  for (const { selection } of selections) {
    const node = AliasNode.is(selection) ? selection.node : selection;
    const column = ReferenceNode.is(node) && 'column' in node.column ? node.column.column.name : undefined;
    const owner = ReferenceNode.is(node) && sources.find(({ name }) => name === node.table?.table.identifier.name);
    const kind = column ? (owner ? owner.kinds : kinds).get(column) : undefined;
    const name = AliasNode.is(selection) && IdentifierNode.is(selection.alias) ? selection.alias.name : column;
    if (name) kinds.set(name, kind ?? 'text');
  }
  return kinds;
}

export type RowDecoder = (row: Record<string, unknown>) => void;

/** Makes the function that turns a query's stored values back into objects and booleans, in place. */
export function rowDecoder({ query }: CompiledQuery): RowDecoder {
  const steps = [...columnKinds(query)].flatMap(([name, kind]) => {
    const decode = decoders[kind];
    return decode ? [{ name, decode }] : [];
  });
  return (row) => {
    for (const { name, decode } of steps) {
      if (row[name] !== null && row[name] !== undefined) row[name] = decode(row[name] as never);
    }
  };
}
