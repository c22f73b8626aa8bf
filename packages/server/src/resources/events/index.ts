import type { Resource } from '../../core/resource.ts';

export const events: Resource = { handlers: {} };
