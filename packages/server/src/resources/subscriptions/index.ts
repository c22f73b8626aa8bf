import type { Resource } from '../../core/resource.ts';

export const subscriptions: Resource = { handlers: {} };
