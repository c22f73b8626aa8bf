import { Command } from 'commander';
import { SetupError } from '../../core/errors.ts';
import type { OrgScope } from '../../core/scope.ts';
import { freeSlug } from '../../core/slug.ts';
import { after, DAY } from '../../core/time.ts';
import type { Row } from '../../db/schema.ts';
import { updateEach } from '../../db/update.ts';
import { createOrganization } from '../../resources/organization/create.ts';
import { planNamed } from '../../resources/organization/plan.ts';
import { wholeNumber } from '../options.ts';
import { audit, inDatabase, inOrganization, subcommand, tabulate } from './shared.ts';

type Organization = Row<'organizations'>;

const show = (organizations: Organization[]): string[] =>
  tabulate(organizations, ['id', 'slug', 'name', 'status', 'plan_code', 'trial_plan_code', 'trial_ends_at']);

async function change(scope: OrgScope, verb: string, changes: Partial<Organization>): Promise<string[]> {
  await updateEach(scope.db, 'organizations', [[scope.org.id, changes]]);
  await audit(scope, `organization.${verb}`, scope.org.id, changes);
  return show([{ ...scope.org, ...changes }]);
}

const noTrial = { trial_plan_code: null, trial_ends_at: null };

export const org = new Command('org').description('create organizations, and set their plans, trials and status');

inDatabase<{ plan: string }>(
  subcommand(org, 'create <name>', 'create an organization').option('--plan <code>', 'its plan', 'free'),
  async (services, db, [name = ''], { plan: plan_code }) => {
    if (name.trim() === '') throw new SetupError('The name is empty.');
    planNamed(services.settings.plans, plan_code);
    const slug = freeSlug(name, 'org', await db.selectFrom('organizations').select('slug').execute());
    const scope = await createOrganization(services, db, { name, slug, plan_code });
    await audit(scope, 'organization.create', scope.org.id, { name, plan_code });
    return show([scope.org]);
  },
  { creates: true },
);

inDatabase(subcommand(org, 'list', 'list the organizations'), async (_services, db) =>
  show(await db.selectFrom('organizations').selectAll().orderBy('id').execute()),
);

inOrganization(subcommand(org, 'suspend <org>', 'answer its requests with 403'), (scope) =>
  change(scope, 'suspend', { status: 'suspended' }),
);

inOrganization(subcommand(org, 'resume <org>', 'end a suspension'), (scope) =>
  change(scope, 'resume', { status: 'active' }),
);

inOrganization(
  subcommand(org, 'set-plan <org> <plan>', 'change the plan, and end any trial'),
  (scope, [plan_code = '']) => {
    planNamed(scope.services.settings.plans, plan_code);
    return change(scope, 'set_plan', { plan_code, ...noTrial });
  },
);

inOrganization<{ days: number }>(
  subcommand(org, 'trial <org> <plan>', 'apply another plan for a time').option(
    '--days <number>',
    'how long it lasts',
    wholeNumber(1, 3650),
    14,
  ),
  (scope, [trial_plan_code = ''], { days }) => {
    planNamed(scope.services.settings.plans, trial_plan_code);
    return change(scope, 'start_trial', { trial_plan_code, trial_ends_at: after(scope.now, days * DAY) });
  },
);

inOrganization(subcommand(org, 'end-trial <org>', 'go back to its own plan now'), (scope) =>
  change(scope, 'end_trial', noTrial),
);
