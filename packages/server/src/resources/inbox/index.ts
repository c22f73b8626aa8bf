import type { Resource } from '../../core/resource.ts';

export const inbox: Resource = { handlers: {} };
