import type { Resource } from '../../core/resource.ts';

export const preferences: Resource = { handlers: {} };
