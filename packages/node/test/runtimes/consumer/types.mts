import Pushizo, { type User } from '@pushizo/node';

export const user: Promise<User> = new Pushizo().users.getByExternalId('user_42');
// @ts-expect-error A misspelt field.
new Pushizo().users.upsert({ externalId: 'user_42' });
