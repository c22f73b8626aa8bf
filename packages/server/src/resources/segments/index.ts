import type { Resource } from '../../core/resource.ts';

export const segments: Resource = { handlers: {} };
