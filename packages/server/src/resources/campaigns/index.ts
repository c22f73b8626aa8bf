import type { Resource } from '../../core/resource.ts';

export const campaigns: Resource = { handlers: {} };
