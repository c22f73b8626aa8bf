import { type Change, code } from '../change.ts';
import { list, type Node, own, record, united } from '../json.ts';
import { objectWith, samples } from '../proof/sample.ts';
import { rules } from '../rules.ts';
import { reportConstraint } from './limits.ts';
import type { Pair } from './pair.ts';
import type { Shape } from './shape.ts';

/** A keyword whose schema only restricts: it is new, gone, or compared inside. */
export function checkPresence(
  pair: Pair,
  keyword: string,
  schemasOf: (shape: Shape) => unknown[],
  witnesses: () => unknown[] = () => samples(pair.source, pair.flow),
  label: string = keyword,
): void {
  const [before, after] = [pair.before, pair.after].map((shape) => {
    const schemas = schemasOf(shape);
    if (schemas.length === 0) return undefined;
    const inner = shape.inner(keyword === 'propertyNames' ? [...schemas, textOnly] : schemas);
    return keyword !== 'contains' && shape.inner(schemas).isAnything ? undefined : inner;
  });
  if (before && after) {
    // With an upper limit on matches, to match more items is a restriction too.
    if (
      keyword === 'contains' &&
      pair.target.partWith('maxContains') &&
      meaningChanges(pair.with(before, after)).length > 0
    ) {
      pair.report({
        rule: 'constraint-changed',
        message: '`contains` changed',
        place: pair.placeOf(keyword),
        witnesses,
      });
    } else pair.link(before, after, { label: `(${label})` });
  } else if (before || after) {
    const message = `${code(label)} was ${after ? 'added' : 'removed'}`;
    reportConstraint(pair, { tighter: !before, looser: !after }, { message, place: pair.placeOf(keyword), witnesses });
  }
}

const textOnly = { type: 'string' };
const annotationRules = /^(schema-|default-|deprecated$|sunset-|stability-|enum-opened)/;

const meaningChanges = (pair: Pair): Change[] =>
  [...pair.changes()].map(([change]) => change).filter(({ rule }) => !annotationRules.test(rule));

/** Pairs the parts that have a keyword: those spelt alike drop out, and the rest go in order. */
function changedParts(pair: Pair, keywords: [string, ...string[]]): [Node | undefined, Node | undefined][] {
  const having = (shape: Shape): Node[] => shape.parts.filter((part) => part[keywords[0]] !== undefined);
  const after = having(pair.after);
  const before = having(pair.before).filter((part) => {
    const twin = after.findIndex((other) =>
      keywords.every((key) => pair.context.equality.schemas(part[key], other[key])),
    );
    return twin < 0 || !after.splice(twin, 1);
  });
  return Array.from({ length: Math.max(before.length, after.length) }, (_, at) => [before[at], after[at]]);
}

function checkNot(pair: Pair): void {
  for (const [before, after] of changedParts(pair, ['not'])) {
    const [was, is] = [pair.before.inner([before?.not ?? false]), pair.after.inner([after?.not ?? false])];
    const changes = meaningChanges(pair.with(was, is));
    // What widens the excluded values narrows the allowed ones.
    const breaks = (flow: 'sent' | 'received'): boolean =>
      changes.some(({ rule }) => rules[rule][flow] === 'wire' || rule.includes('property'));
    reportConstraint(
      pair,
      { tighter: breaks('received'), looser: breaks('sent') },
      {
        message: `\`not\` ${before && after ? 'changed' : after ? 'was added' : 'was removed'}`,
        place: pair.placeOf('not'),
        witnesses: () => [is, was, pair.source].flatMap((shape) => samples(shape, pair.flow)),
      },
    );
  }
}

function checkIf(pair: Pair): void {
  const { source, flow } = pair;
  for (const [before, after] of changedParts(pair, ['if', 'then', 'else'])) {
    const condition = (flow === 'sent' ? after : before)?.if;
    const witnesses = (): unknown[] => [
      ...samples(source, flow),
      ...[condition ?? true].flatMap((schema) => {
        const trigger = pair.target.inner([schema]);
        return [...trigger.declared.keys()].flatMap((name) =>
          samples(trigger.property(name), flow).map((value) => objectWith(source, flow, name, value)),
        );
      }),
    ];
    const acts = (part: Node | undefined): boolean => part?.then !== undefined || part?.else !== undefined;
    const sameTest =
      before &&
      after &&
      meaningChanges(pair.with(pair.before.inner([before.if]), pair.after.inner([after.if]))).length === 0;
    if (sameTest) {
      for (const keyword of ['then', 'else']) {
        const schemasOf = (shape: Shape): unknown[] => [(shape === pair.before ? before : after)[keyword] ?? true];
        checkPresence(pair, keyword, schemasOf, witnesses);
      }
    } else {
      const message = `the \`if\` condition ${before && after ? 'changed' : after ? 'was added' : 'was removed'}`;
      reportConstraint(
        pair,
        { tighter: acts(after), looser: acts(before) },
        { message, place: pair.placeOf('if'), witnesses },
      );
    }
  }
}

export function checkDependencies(pair: Pair): void {
  const { before, after, source, flow } = pair;
  const triggers = (keyword: string): string[] =>
    united(...[...before.all(keyword), ...after.all(keyword)].map((map) => Object.keys(record(map))));
  const withTrigger = (name: string) => (): unknown[] => [objectWith(source, flow, name)];

  for (const name of triggers('dependentRequired')) {
    const demanded = (shape: Shape): unknown[] => shape.all('dependentRequired').flatMap((map) => list(own(map, name)));
    for (const [shape, other] of [
      [after, before],
      [before, after],
    ] as const) {
      const tighter = shape === after;
      for (const needed of demanded(shape).map(String)) {
        if (demanded(other).includes(needed) || other.required.has(needed)) continue;
        const message = `${code(name)} ${tighter ? 'now' : 'no longer'} requires ${code(needed)}`;
        const change = { message, place: pair.placeOf('dependentRequired'), witnesses: withTrigger(name) };
        reportConstraint(pair, { tighter, looser: !tighter }, change);
      }
    }
  }
  for (const name of triggers('dependentSchemas')) {
    const schemasOf = (shape: Shape): unknown[] => shape.all('dependentSchemas').map((map) => own(map, name));
    checkPresence(pair, 'dependentSchemas', schemasOf, withTrigger(name), `dependentSchemas.${name}`);
  }
}

export function checkConditions(pair: Pair): void {
  checkNot(pair);
  checkIf(pair);
  checkPresence(pair, 'contentSchema', (shape) => shape.all('contentSchema'));
}
