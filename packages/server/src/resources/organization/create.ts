import type { OrgScope } from '../../core/scope.ts';
import type { Services } from '../../core/services.ts';
import { insert } from '../../db/insert.ts';
import type { Db } from '../../db/schema.ts';

export async function createOrganization(
  services: Services,
  db: Db,
  fields: { name: string; slug: string; plan_code: string },
): Promise<OrgScope> {
  const { newId, clock } = services;
  const now = clock.now();
  const org = await insert(db, 'organizations', {
    ...fields,
    id: newId('org'),
    status: 'active',
    settings: {},
    created_at: now,
  });
  return { services, db, now, newId, org, test: false };
}
