import type { Resource } from '../../core/resource.ts';

export const exportJobs: Resource = { handlers: {} };
