import { ApiError, SetupError } from '../../core/errors.ts';
import type { Plan, Plans } from '../../core/plans.ts';
import type { OrgScope } from '../../core/scope.ts';

export const isTrialing = ({ org, now }: OrgScope): boolean => (org.trial_ends_at ?? '') > now;

export const planCodeOf = (scope: OrgScope): string =>
  (isTrialing(scope) && scope.org.trial_plan_code) || scope.org.plan_code;

export function planNamed(plans: Plans, code: string): Plan {
  const plan = Object.hasOwn(plans, code) && plans[code];
  if (!plan) throw new SetupError(`There is no plan "${code}". The plans are: ${Object.keys(plans).join(', ')}.`);
  return plan;
}

export const planOf = (scope: OrgScope): Plan => planNamed(scope.services.settings.plans, planCodeOf(scope));

/** A trial can lengthen history, but never deletes what the organization's own plan keeps. */
export const retentionDaysOf = (scope: OrgScope): number =>
  Math.max(planOf(scope).retention_days, planNamed(scope.services.settings.plans, scope.org.plan_code).retention_days);

export function requireFeature(scope: OrgScope, feature: string): void {
  if (planOf(scope).features.includes(feature)) return;
  const plan = planCodeOf(scope);
  throw new ApiError('HS_PLAN_FEATURE_REQUIRED', `The ${plan} plan does not include ${feature}.`, { feature, plan });
}
