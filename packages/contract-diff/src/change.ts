import type { Place } from './input/locate.ts';
import { type Flow, type Level, milder, type RuleId, rules } from './rules.ts';

/** One difference, as a check sees it. */
export interface Change {
  rule: RuleId;
  /** Names no operation or path, so that every use of a shared part reports the same words. */
  message: string;
  place: Place;
  /** Set where the case is milder than its rule. */
  atMost?: Level;
  sunset?: string;
  /** Values that may tell the two schemas apart. */
  witnesses?: () => unknown[];
}

export const levelOf = (change: Change, flow: Flow): Level => milder(rules[change.rule][flow], change.atMost);

export const code = (text: unknown): string => `\`${typeof text === 'string' ? text : JSON.stringify(text)}\``;

export function codes(values: unknown[]): string {
  const more = values.length > 12 ? ` and ${values.length - 12} more` : '';
  return values.slice(0, 12).map(code).join(', ') + more;
}

export function requirementChange(subject: string, required: boolean, place: Place): Change {
  const state = required ? 'required' : 'optional';
  return { rule: `became-${state}`, message: `${subject} is now ${state}`, place };
}
