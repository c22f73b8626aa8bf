// What the admin commands share. Each runs in one transaction, so it is safe beside a running server.
import { existsSync } from 'node:fs';
import { flatDocument } from '@pushizo/openapi';
import type { Command } from 'commander';
import type { ModelName } from '../../core/contract.ts';
import { SetupError } from '../../core/errors.ts';
import { type OrgScope, orgScope } from '../../core/scope.ts';
import type { Services } from '../../core/services.ts';
import { isPostgresUrl } from '../../db/open.ts';
import type { Db } from '../../db/schema.ts';
import { inTransaction } from '../../db/transaction.ts';
import { recordAudit } from '../../resources/organization/audit.ts';
import { plansFrom, plansOption, realDatabaseOption } from '../options.ts';

export const valuesOf = (name: ModelName): string[] => flatDocument.components.schemas[name]?.enum as string[];

export const subcommand = (parent: Command, usage: string, description: string): Command =>
  parent.command(usage).description(description).addOption(realDatabaseOption()).addOption(plansOption());

/** Gives the command its action. The lines that `work` returns are printed after the commit. */
export function inDatabase<Flags>(
  command: Command,
  work: (services: Services, db: Db, args: string[], flags: Flags) => Promise<string[]>,
  { creates = false } = {},
): void {
  command.action(async () => {
    const { database, plans } = command.opts();
    if (!creates && !isPostgresUrl(database) && !existsSync(database))
      throw new SetupError(`There is no database at ${database}. Name one with --database.`);
    const { openServices } = await import('../../server.ts');
    const services = await openServices({ mode: 'serve', database, plans: await plansFrom(plans) });
    try {
      const lines = await inTransaction(services.db, (db) => work(services, db, command.args, command.opts() as Flags));
      for (const line of lines) console.log(line);
    } finally {
      await services.db.destroy();
    }
  });
}

/** For a command whose first argument is an organization's slug or id. */
export function inOrganization<Flags>(
  command: Command,
  work: (scope: OrgScope, args: string[], flags: Flags) => Promise<string[]>,
): void {
  inDatabase<Flags>(command, async (services, db, [name = '', ...args], flags) => {
    const org = await db
      .selectFrom('organizations')
      .select('id')
      .where((row) => row.or({ id: name, slug: name }))
      .forUpdate()
      .executeTakeFirst();
    if (!org) throw new SetupError(`There is no organization "${name}". "org list" shows their slugs and ids.`);
    return work(await orgScope(services, db, org.id, false), args, flags);
  });
}

export const audit = (
  scope: OrgScope,
  action: string,
  target_id: string,
  metadata: Record<string, unknown> = {},
  app_id: string | null = null,
): Promise<void> => recordAudit(scope, { action, actor_type: 'system', target_id, metadata, app_id });

export function tabulate<R>(rows: R[], columns: (keyof R & string)[]): string[] {
  const cells = [columns, ...rows.map((row) => columns.map((column) => String(row[column] ?? '') || '-'))];
  const widths = columns.map((_, index) => cells.reduce((most, row) => Math.max(most, row[index]?.length ?? 0), 0));
  return cells.map((row) =>
    row
      .map((cell, index) => cell.padEnd(widths[index] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}
