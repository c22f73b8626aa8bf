import type { Resource } from '../../core/resource.ts';

export const client: Resource = { handlers: {} };
