import { Command, Option } from 'commander';
import type { Model } from '../../core/contract.ts';
import { SetupError } from '../../core/errors.ts';
import { loadApp } from '../../core/scope.ts';
import type { Row } from '../../db/schema.ts';
import { addMember, listMembers } from '../../resources/organization/members.ts';
import { listOf } from '../options.ts';
import { audit, inOrganization, subcommand, tabulate, valuesOf } from './shared.ts';

const show = (members: Row<'members'>[]): string[] => tabulate(members, ['id', 'email', 'name', 'role', 'app_scopes']);

export const member = new Command('member').description("add, list and remove an organization's members");

inOrganization<{ name?: string; role: Model<'MemberRole'>; apps?: string[] }>(
  subcommand(member, 'add <org> <email>', "add a member, within the plan's quota")
    .option('--name <name>', 'their name (default: the address)')
    .addOption(new Option('--role <role>', 'their role').choices(valuesOf('MemberRole')).default('viewer'))
    .option('--apps <ids>', 'the apps that they are limited to', listOf()),
  async (scope, [address = ''], { name = address, role, apps = [] }) => {
    const { compile } = await import('../../http/schemas.ts');
    if (!compile('body', { $ref: '#/components/schemas/EmailAddress' })(address))
      throw new SetupError(`"${address}" is not an email address.`);
    for (const id of apps) {
      if ((await loadApp(scope.db, id))?.org_id !== scope.org.id)
        throw new SetupError(`${scope.org.slug} has no app ${id}.`);
    }
    const added = await addMember(scope, { email: address.toLowerCase(), name, role, app_scopes: apps });
    await audit(scope, 'member.add', added.id, { role });
    return show([added]);
  },
);

inOrganization(subcommand(member, 'list <org>', 'list the members'), async (scope) => show(await listMembers(scope)));

inOrganization(subcommand(member, 'remove <org> <email>', 'remove a member'), async (scope, [address = '']) => {
  const found = (await listMembers(scope)).find(({ email }) => email === address.toLowerCase());
  if (!found) throw new SetupError(`${address} is not a member of ${scope.org.slug}.`);
  await scope.db.deleteFrom('members').where('id', '=', found.id).execute();
  await audit(scope, 'member.remove', found.id);
  return [`Removed ${found.email}.`];
});
