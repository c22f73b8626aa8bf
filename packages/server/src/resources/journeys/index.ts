import type { Resource } from '../../core/resource.ts';

export const journeys: Resource = { handlers: {} };
