import { arraysOfLength, sample } from '../proof/sample.ts';
import { count } from './bounds.ts';
import { checkPresence } from './conditions.ts';
import { checkCounts, reportConstraint } from './limits.ts';
import type { Pair } from './pair.ts';

export function checkArrays(pair: Pair): void {
  const { before, after, source, flow } = pair;
  const arrays = (length: number): unknown[] => arraysOfLength(source, flow, length);
  checkCounts(pair, 'Items', arrays);

  const unique = after.flag('uniqueItems');
  if (unique !== before.flag('uniqueItems') && count(unique ? before : after, 'max', 'Items') > 1) {
    reportConstraint(
      pair,
      { tighter: unique, looser: !unique },
      {
        message: `items ${unique ? 'must now be' : 'need no longer be'} unique`,
        place: pair.placeOf('uniqueItems'),
        witnesses: () => [Array(2).fill(sample(source.item(0), flow))],
      },
    );
  }

  const tupleLength = Math.max(before.tupleLength, after.tupleLength);
  for (let index = 0; index <= tupleLength; index++) {
    pair.link(before.item(index), after.item(index), { label: index < tupleLength ? `[${index}]` : '[]', key: index });
  }

  checkPresence(
    pair,
    'contains',
    (shape) => shape.all('contains'),
    () => [0, 1].flatMap(arrays),
  );
  if (before.partWith('contains') && after.partWith('contains')) {
    checkCounts(pair, 'Contains', (length) =>
      arraysOfLength(source.and([{ items: source.all('contains')[0] }]), flow, length),
    );
  }
}
