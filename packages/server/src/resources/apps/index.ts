import type { Resource } from '../../core/resource.ts';

export const apps: Resource = { handlers: {} };
