import { removal } from '../lifecycle.ts';
import { samples } from '../proof/sample.ts';
import { accepts } from '../proof/validate.ts';
import type { Flow } from '../rules.ts';
import { type Alternative, alternativesOf, labelOf, matchAlternatives, splitByType } from './alternatives.ts';
import { discriminatorOf, isOpenUnion } from './discriminator.ts';
import type { Pair } from './pair.ts';
import type { Shape, Union } from './shape.ts';
import { Type } from './types.ts';
import { reportTypes } from './values.ts';

const written = ({ owner, keyword }: Union): unknown[] => owner[keyword];
const isExclusive = (shape: Shape): boolean => shape.partWith('oneOf') !== undefined;

/** Tells most branches apart without comparing them in full. A deprecated property may be free to go. */
function lacksRequired(source: Shape, target: Shape, flow: Flow): boolean {
  if (!(source.types & target.types & Type.object)) return false;
  for (const name of target.required.keys()) {
    if (source.required.has(name)) continue;
    const property = target.property(name);
    if (!property.isHidden(flow) && !property.flag('deprecated')) return true;
  }
  return false;
}

/** Takes unions out of the comparison two at a time, so that several of them do not multiply. */
function setAsideUnions(pair: Pair): boolean {
  const { before, after } = pair;
  for (const was of before.unions) {
    const is = after.unions.find(
      (other) => other.keyword === was.keyword && pair.context.equality.members(written(was), written(other)),
    );
    if (!is) continue;
    pair.link(before.and([], written(was)), after.and([], written(is)));
    return true;
  }
  const [was, is] = [before.unions[1], after.unions[1]];
  if (!was || !is) return false;
  pair.link(before.inner([{ [was.keyword]: written(was) }]), after.inner([{ [is.keyword]: written(is) }]));
  pair.link(before.and([], written(was)), after.and([], written(is)));
  return true;
}

/** A `oneOf` rejects what fits two branches. Only a value that shows it counts, as most authors mean `anyOf`. */
function checkOverlap(pair: Pair, sources: Alternative[], targets: Alternative[]): void {
  const { source, target, flow } = pair;
  if (discriminatorOf(target)) return;
  for (const { shape } of sources) {
    const rivals = targets.filter((other) => other.shape.types & shape.types & ~Type.null);
    if (rivals.length < 2) continue;
    const ambiguous = samples(shape, flow).find(
      (value) =>
        rivals.filter(({ branch }) => accepts(target.inner([branch?.schema]), flow, value)).length > 1 &&
        accepts(target, flow, value) === false &&
        accepts(source, flow, value),
    );
    if (ambiguous === undefined) continue;
    const message = `a value that is valid ${flow === 'sent' ? 'before' : 'after'} the change matches several branches of the \`oneOf\``;
    pair.report({ rule: 'branches-overlap', message, place: pair.placeOf('oneOf'), witnesses: () => [ambiguous] });
    return;
  }
}

export function checkUnions(pair: Pair): void {
  if (setAsideUnions(pair)) return;
  const { before, after, flow } = pair;
  const sent = flow === 'sent';
  const [oldWhole, newWhole] = [alternativesOf(before), alternativesOf(after)];
  const [old, current] = [splitByType(oldWhole, newWhole), splitByType(newWhole, oldWhole)];
  const [sources, targets] = sent ? [old, current] : [current, old];
  const matches = matchAlternatives(old, current, pair.context.equality);

  // The branches of a `oneOf` are meant to be distinct kinds, so none stands in for another.
  const distinct = isExclusive(before) && isExclusive(after);
  const fits = (one: Alternative, other: Alternative): boolean =>
    (one.shape.types & other.shape.types & ~Type.null) !== 0 &&
    !lacksRequired(one.shape, other.shape, flow) &&
    (sent ? pair.with(one.shape, other.shape) : pair.with(other.shape, one.shape)).fits;
  const isCovered = (one: Alternative, except?: Alternative): boolean =>
    !distinct && sources.includes(one) && targets.some((other) => other !== except && fits(one, other));

  for (const [was, is] of matches) {
    const [one, other] = sent ? [was, is] : [is, was];
    const spared = !distinct && !fits(one, other) && isCovered(one, other);
    pair.link(was.shape, is.shape, { label: '', atMost: spared ? 'sdk' : 'wire' });
  }

  const matched = new Set([...matches].flat());
  const types = { lost: 0, gained: 0 };
  for (const one of [...old, ...current].filter((alternative) => !matched.has(alternative))) {
    const removed = old.includes(one);
    const { shape, branch } = one;
    if (!branch && !(shape.types & (removed ? after : before).types & ~Type.null)) {
      types[removed ? 'lost' : 'gained'] |= shape.types & ~Type.null;
      continue;
    }
    const subject = `branch ${labelOf(one)}`;
    const change = {
      message: `the ${subject} was ${removed ? 'removed' : 'added'}`,
      place: branch?.place ?? pair.placeOf('oneOf', 'anyOf'),
      atMost: !removed && isOpenUnion(before) ? 'compatible' : isCovered(one) ? 'sdk' : 'wire',
      witnesses: () => samples(shape, flow),
    } as const;
    const deprecation = shape.parts.find((part) => part.deprecated === true);
    pair.report(
      removed
        ? removal({ rule: 'branch-removed', ...change }, subject, deprecation, pair.context.now)
        : { rule: 'branch-added', ...change },
    );
  }
  if (types.lost || types.gained) reportTypes(pair, types.lost, types.gained);
  if (isExclusive(pair.target) && (sent || !distinct)) checkOverlap(pair, sources, targets);
}
