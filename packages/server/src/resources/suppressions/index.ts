import type { Resource } from '../../core/resource.ts';

export const suppressions: Resource = { handlers: {} };
