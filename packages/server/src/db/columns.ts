// Tables are declared once. The declaration gives the row's type, the DDL, and how values are decoded.

export type ColumnKind = 'text' | 'integer' | 'real' | 'boolean' | 'json' | 'bytes';

export interface Column<T> {
  kind: ColumnKind;
  nullable: boolean;
  /** Only carries the type. */
  value?: T;
}

const column = <T>(kind: ColumnKind): Column<T> => ({ kind, nullable: false });

export const text = <T extends string = string>(): Column<T> => column('text');
/** ISO 8601 in UTC with milliseconds, which sorts as text and goes on the wire as it is. */
export const time = (): Column<string> => column('text');
export const integer = (): Column<number> => column('integer');
export const real = (): Column<number> => column('real');
export const boolean = (): Column<boolean> => column('boolean');
export const bytes = (): Column<Buffer> => column('bytes');
/** An object or array. Stored as text on both databases, because `jsonb` would reorder language maps. */
export const json = <T extends object>(): Column<T> => column('json');
export const nullable = <T>({ kind }: Column<T>): Column<T | null> => ({ kind, nullable: true });

export interface Index<Name extends string = string> {
  on: Name[];
  unique?: boolean;
  /** SQL that makes the index partial. A query must repeat it literally, not through a parameter. */
  where?: string;
}

/** A count for each app of the rows of a table with one value in a column. Triggers keep it, whoever writes the rows. */
export interface Tally {
  of: string;
  column: string;
  value: string;
}

type Columns = Record<string, Column<unknown>>;

export interface Table<C extends Columns = Columns> {
  columns: C;
  primaryKey: string[];
  indexes: Index[];
  tally?: Tally;
}

export function table<C extends Columns>(
  columns: C,
  options: { primaryKey?: (keyof C & string)[]; indexes?: Index<keyof C & string>[] } = {},
): Table<C> {
  return { columns, primaryKey: options.primaryKey ?? ['id'], indexes: options.indexes ?? [] };
}

/** The table that holds a tally. An app's count is the sum of its slots. */
export const tallyTable = (
  tally: Tally,
): Table<{ app_id: Column<string>; slot: Column<number>; total: Column<number> }> => ({
  ...table({ app_id: text(), slot: integer(), total: integer() }, { primaryKey: ['app_id', 'slot'] }),
  tally,
});

export type RowOf<T extends Table> = {
  [Name in keyof T['columns']]: T['columns'][Name] extends Column<infer Value> ? Value : never;
};
