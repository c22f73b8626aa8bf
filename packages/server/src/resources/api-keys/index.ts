import type { Resource } from '../../core/resource.ts';

export const apiKeys: Resource = { handlers: {} };
