import type { Resource } from '../../core/resource.ts';

export const organization: Resource = { handlers: {} };
