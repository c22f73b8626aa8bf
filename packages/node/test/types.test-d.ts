// Never run: `npm run typecheck` compiles it, and fails on an expected error that does not come.
import type { Channel, Message, MessagesReport, Pushizo, User, WebhookEvent } from '@pushizo/node';
import { expectTypeOf } from 'vitest';

declare const hs: Pushizo;
declare const event: WebhookEvent;
const target = { include_external_ids: ['user_42'] };

hs.notifications.create({ target, contents: { en: 'Hi' }, send_after: new Date(), idempotencyKey: 'k' });
// @ts-expect-error A misspelt field.
hs.notifications.create({ target, send_afer: '2027-01-04T09:30:00Z' });
// @ts-expect-error A misspelt nested field.
hs.notifications.create({ target: { ...target, excluded_segment: ['seg_1'] } });
// @ts-expect-error A request's enum is strict.
hs.notifications.create({ target: { ...target, channels: ['ios'] } });
// @ts-expect-error A required field is missing.
hs.notifications.create({ contents: { en: 'Hi' } });
// @ts-expect-error A misspelt query parameter.
hs.users.list({ tags: 'plan:pro' });
// @ts-expect-error A misspelt option.
hs.users.upsert({}, { idempotency_key: 'k' });

expectTypeOf<'paused_by_admin'>().toExtend<Message['status']>();
expectTypeOf<'fax'>().not.toExtend<Channel>();

for await (const user of hs.users.list()) expectTypeOf(user).toEqualTypeOf<User>();
for await (const user of hs.paginate((cursor) => hs.users.list({ cursor }))) expectTypeOf(user).toEqualTypeOf<User>();

expectTypeOf(await hs.analytics.messages({ format: 'csv' })).toEqualTypeOf<string>();
expectTypeOf(await hs.analytics.messages()).toEqualTypeOf<MessagesReport>();

hs.events.send([{ name: 'paid', external_id: 'user_42' }]);
hs.subscriptions.setOwner('sub_1', 'user_42');
hs.inAppMessages.setStatus('iam_1', 'active');

if (event.type === 'message.completed') expectTypeOf(event.data.message).toEqualTypeOf<Message>();
expectTypeOf<WebhookEvent<'message.failed'>['data']['message']>().toEqualTypeOf<Message>();
// @ts-expect-error Only some types have a message.
event.data.message;
