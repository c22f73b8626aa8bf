import { conflict } from '../../core/errors.ts';
import type { OrgScope } from '../../core/scope.ts';
import { insert } from '../../db/insert.ts';
import type { Row } from '../../db/schema.ts';
import { requireOneMore } from './quota.ts';

type Member = Row<'members'>;

export const listMembers = ({ db, org }: OrgScope): Promise<Member[]> =>
  db.selectFrom('members').selectAll().where('org_id', '=', org.id).orderBy('id').execute();

/** One address is one account, in whichever organizations it is a member. */
export async function addMember(
  scope: OrgScope,
  fields: Pick<Member, 'email' | 'name' | 'role' | 'app_scopes'>,
): Promise<Member> {
  const { db, org, now, newId } = scope;
  const known = await db.selectFrom('members').selectAll().where('email', '=', fields.email).execute();
  if (known.some(({ org_id }) => org_id === org.id)) throw conflict(`${fields.email} is already a member.`);
  await requireOneMore(scope, 'members');
  const ids = { id: newId('mem'), org_id: org.id, account_id: known[0]?.account_id ?? newId('acc') };
  return insert(db, 'members', { ...fields, ...ids, accepted_at: now, created_at: now });
}
