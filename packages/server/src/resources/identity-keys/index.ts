import type { Resource } from '../../core/resource.ts';

export const identityKeys: Resource = { handlers: {} };
