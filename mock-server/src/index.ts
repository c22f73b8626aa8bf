export { type FaultKind, type FaultRule, faultKinds } from '@pushizo/faults';
