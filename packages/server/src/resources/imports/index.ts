import type { Resource } from '../../core/resource.ts';

export const importJobs: Resource = { handlers: {} };
