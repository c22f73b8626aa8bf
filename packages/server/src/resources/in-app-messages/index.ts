import type { Resource } from '../../core/resource.ts';

export const inAppMessages: Resource = { handlers: {} };
