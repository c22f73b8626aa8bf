import type { Resource } from '../../core/resource.ts';

export const webhooks: Resource = { handlers: {} };
