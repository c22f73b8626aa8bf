export { type Answer, apiHeaders, type ErrorOptions, errorAnswer, send } from './answer.ts';
export { Faults } from './faults.ts';
export { type FaultKind, type FaultRule, FaultRuleError, faultKinds } from './rule.ts';
