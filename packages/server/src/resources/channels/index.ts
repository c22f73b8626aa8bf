import type { Resource } from '../../core/resource.ts';

export const channels: Resource = { handlers: {} };
