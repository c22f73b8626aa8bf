import { NotFoundError } from '@pushizo/node';
import { expect } from 'vitest';

export const user42 = ['external_id', 'user_42'] as const;
export const HOUR = 3_600_000;
export const proUsers = { all: [{ field: 'tag:plan', op: 'eq', value: 'pro' }] };

export const gone = (call) => expect(Promise.resolve(call)).rejects.toBeInstanceOf(NotFoundError);
