import type { Resource } from '../../core/resource.ts';

export const templates: Resource = { handlers: {} };
