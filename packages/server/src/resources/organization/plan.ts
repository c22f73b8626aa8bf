import { ApiError } from '../../core/errors.ts';
import type { Plan } from '../../core/plans.ts';
import type { OrgScope } from '../../core/scope.ts';

export function planCodeOf({ org, now }: OrgScope): string {
  return org.trial_plan_code && org.trial_ends_at && org.trial_ends_at > now ? org.trial_plan_code : org.plan_code;
}

export function planOf(scope: OrgScope): Plan {
  const plan = scope.services.settings.plans[planCodeOf(scope)];
  if (!plan)
    throw new Error(`The organization ${scope.org.id} is on the plan "${planCodeOf(scope)}", which is not defined.`);
  return plan;
}

export function requireFeature(scope: OrgScope, feature: string): void {
  if (planOf(scope).features.includes(feature)) return;
  const plan = planCodeOf(scope);
  throw new ApiError('HS_PLAN_FEATURE_REQUIRED', `The ${plan} plan does not include ${feature}.`, { feature, plan });
}
