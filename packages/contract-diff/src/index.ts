export { diff, type Options, type Report } from './diff.ts';
export type { Finding } from './findings.ts';
export { format, formatFinding } from './format.ts';
export { readIgnoreFile } from './ignore.ts';
export { type Description, load } from './input/description.ts';
export { InputError } from './input/error.ts';
export type { Proof } from './proof/prove.ts';
export { type Level, type Rule, type RuleId, rules } from './rules.ts';
