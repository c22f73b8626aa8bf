import type { Scope } from '../../core/scope.ts';
import { after, SECOND } from '../../core/time.ts';
import { isIn } from '../../db/expressions.ts';
import type { Row } from '../../db/schema.ts';
import { addToInbox, type NewInboxItem } from '../inbox/add.ts';
import { loadOptOuts } from '../preferences/opt-outs.ts';
import { allChannels } from '../templates/fields.ts';
import { prepareToRender, render } from '../templates/render.ts';
import { RenderError } from '../templates/texts.ts';
import { languageOfUser } from './language.ts';
import { RenderBudget } from './render-budget.ts';
import { contentOf, contentsOf } from './split.ts';
import type { InboxReader } from './tables.ts';

/** Writes as many of the readers' items as one transaction has time for, and gives back the readers who are left. */
export async function writeInboxItems(
  scope: Scope,
  message: Row<'messages'>,
  readers: InboxReader[],
): Promise<InboxReader[]> {
  if (readers.length === 0) return [];
  const { db, app, now } = scope;
  const ids = readers.map(([id]) => id);
  const rows = await db
    .selectFrom('users as named')
    .innerJoin('users as u', (join) =>
      join.on((row) => row('u.id', '=', row.fn.coalesce('named.merged_into', 'named.id'))),
    )
    .select(['named.id as named_id', 'u.id', 'u.external_id', 'u.tags', 'u.properties'])
    .where(isIn(db, 'named.id', ids))
    .execute();
  const users = new Map(rows.map((user) => [user.named_id, user]));
  const optedOut =
    message.category === null
      ? undefined
      : await loadOptOuts(
          scope,
          message.category,
          rows.map(({ id }) => id),
        );
  for (const content of contentsOf(message)) await prepareToRender(content);

  const budget = new RenderBudget();
  const items: NewInboxItem[] = [];
  let done = 0;
  for (const [id, variantId] of readers) {
    if (budget.spent) break;
    done += 1;
    const user = users.get(id);
    if (!user || (optedOut && allChannels.every((channel) => optedOut(user.id, channel)))) continue;
    const content = contentOf(message, variantId);
    const rendering = {
      channel: 'ios_push',
      language: languageOfUser(scope.app, user.properties),
      user,
      appName: app.name,
    } as const;
    try {
      const { title, body, url, image_url, data } = budget.charge(message.id, () => render(content, rendering));
      const expires_at = content.inbox_ttl === undefined ? null : after(now, content.inbox_ttl * SECOND);
      items.push({ user_id: user.id, message_id: message.id, title, body, url, image_url, data, expires_at });
    } catch (error) {
      if (!(error instanceof RenderError)) throw error;
    }
  }
  await addToInbox(scope, items);
  return readers.slice(done);
}
