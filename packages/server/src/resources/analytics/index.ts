import type { Resource } from '../../core/resource.ts';

export const analytics: Resource = { handlers: {} };
