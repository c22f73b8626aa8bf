import { prepared } from '../db/prepared.ts';
import type { Db, Row } from '../db/schema.ts';
import { sharedRead } from '../db/shared-read.ts';
import { inTransaction } from '../db/transaction.ts';
import type { NewId } from './ids.ts';
import type { Services } from './services.ts';

export interface OrgScope {
  services: Services;
  /** The transaction, when there is one. Always use this rather than `services.db`. */
  db: Db;
  now: string;
  newId: NewId;
  org: Row<'organizations'>;
  /** Whether a test key started this work, which then reaches only test devices and uses no quota. */
  test: boolean;
}

/** Where a rule runs, whether a request or background work set it off. */
export interface Scope extends OrgScope {
  app: Row<'apps'>;
}

/** Runs `work` with a copy of the scope that is inside a transaction. See `inTransaction` for its limits. */
export async function transact<S extends OrgScope, T>(scope: S, work: (scope: S) => Promise<T>): Promise<T> {
  const result = await inTransaction(scope.db, (db) => work({ ...scope, db, now: scope.services.clock.now() }));
  scope.services.wake();
  return result;
}

const appById = sharedRead(
  prepared((db, { id }: { id: string }) => db.selectFrom('apps').selectAll().where('id', '=', id)),
  ({ id }) => id,
);
const orgById = sharedRead(
  prepared((db, { id }: { id: string }) => db.selectFrom('organizations').selectAll().where('id', '=', id)),
  ({ id }) => id,
);

export const loadApp = async (db: Db, id: string): Promise<Row<'apps'> | undefined> => (await appById(db, { id }))[0];

export async function orgScope(services: Services, db: Db, id: string, test: boolean): Promise<OrgScope> {
  const [org] = await orgById(db, { id });
  if (!org) throw new Error(`The organization ${id} is missing.`);
  return { services, db, now: services.clock.now(), newId: services.newId, org, test };
}

/** The scope for background work on an app. */
export async function appScope(services: Services, db: Db, appId: string, test = false): Promise<Scope> {
  const app = await loadApp(db, appId);
  if (!app) throw new Error(`The app ${appId} is missing.`);
  return { ...(await orgScope(services, db, app.org_id, test)), app };
}
