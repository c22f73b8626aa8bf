import { newSecret } from '../../core/ids.ts';
import type { OrgScope } from '../../core/scope.ts';
import { insert } from '../../db/insert.ts';
import type { Row } from '../../db/schema.ts';

type AppFields = Pick<Row<'apps'>, 'name' | 'slug' | 'default_language' | 'timezone' | 'platform_flags'>;

export function createApp({ db, org, now, newId }: OrgScope, fields: AppFields): Promise<Row<'apps'>> {
  return insert(db, 'apps', {
    ...fields,
    id: newId('app'),
    org_id: org.id,
    // Without verification, anyone could register a device as any user.
    settings: { identityVerificationRequired: true },
    status: 'active',
    identity_verification_mode: 'hmac',
    sdk_secret: newSecret(),
    webhook_events: [],
    created_at: now,
    updated_at: now,
  });
}
