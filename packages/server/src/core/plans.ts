export interface Plan {
  api_rps: number;
  /** For the four quotas, null means no limit. */
  subscribers: number | null;
  messages_per_month: number | null;
  apps: number | null;
  members: number | null;
  retention_days: number;
  features: string[];
}

export type Plans = Record<string, Plan>;

const features = ['journeys', 'ab_testing', 'audit_logs'];

// biome-ignore format: a table
export const defaultPlans: Plans = {
  free:       { api_rps: 20,   subscribers: 10_000,  messages_per_month: 100_000,    apps: 1,    members: 3,    retention_days: 30,  features: [] },
  starter:    { api_rps: 100,  subscribers: 50_000,  messages_per_month: 1_000_000,  apps: 3,    members: 10,   retention_days: 90,  features },
  growth:     { api_rps: 500,  subscribers: 500_000, messages_per_month: 10_000_000, apps: 10,   members: 50,   retention_days: 365, features },
  enterprise: { api_rps: 2000, subscribers: null,    messages_per_month: null,       apps: null, members: null, retention_days: 730, features },
};

/** The built-in plans with changes. A new plan starts from Enterprise. */
export function plansWith(changes: Record<string, Partial<Plan>> = {}): Plans {
  const changed = Object.entries(changes).map(([code, plan]) => [
    code,
    { ...defaultPlans.enterprise, ...defaultPlans[code], ...plan },
  ]);
  return { ...defaultPlans, ...Object.fromEntries(changed) };
}
