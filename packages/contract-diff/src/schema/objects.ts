import { code, requirementChange } from '../change.ts';
import { record, united } from '../json.ts';
import { removal } from '../lifecycle.ts';
import { matching, objectOfSize, objectWith, sample, unusedName } from '../proof/sample.ts';
import { checkDependencies, checkPresence } from './conditions.ts';
import { checkCounts, reportConstraint } from './limits.ts';
import type { Pair } from './pair.ts';
import type { Shape } from './shape.ts';

/** One side's view of a property, for one flow. */
function view(pair: Pair, owner: Shape, name: string) {
  const shape = owner.property(name);
  const properties = owner.declared.get(name);
  const hidden = shape.isHidden(pair.flow);
  const forbidden = shape.types === 0;
  return {
    shape,
    hidden,
    forbidden,
    place: properties && owner.description.at(properties, name),
    present: properties !== undefined && !hidden && !forbidden,
    required: owner.required.has(name) && !hidden,
    /** Undeclared, yet covered by `additionalProperties` or a pattern. */
    typedAsOther: !properties && !forbidden && !shape.isAnything,
  };
}

function checkProperty(pair: Pair, name: string): void {
  const { before, after, source, flow } = pair;
  const [was, is] = [view(pair, before, name), view(pair, after, name)];
  const subject = `property ${code(name)}`;
  const witnesses = (): unknown[] => [sample(source, flow), objectWith(source, flow, name)];
  const place = is.place ?? was.place ?? pair.placeOf('required');
  const sent = flow === 'sent';

  if (is.present && !was.present) {
    const demanded = is.required && !was.required;
    const message = was.hidden
      ? `${subject} is no longer ${sent ? 'read' : 'write'}-only`
      : `${demanded ? 'required ' : ''}${subject} was added`;
    const atMost = sent || was.forbidden ? 'wire' : 'compatible';
    pair.report({ rule: demanded ? 'required-property-added' : 'property-added', message, place, atMost, witnesses });
    if (was.required && !is.required) pair.report({ ...requirementChange(subject, false, place), witnesses });
  } else if (was.present && !is.present) {
    const message = is.hidden ? `${subject} is now ${sent ? 'read' : 'write'}-only` : `${subject} was removed`;
    const atMost = (sent ? is.forbidden : was.required) ? 'wire' : 'sdk';
    const deprecation = was.shape.parts.find((part) => part.deprecated === true);
    // Where the property could be absent before, what is new is that its name may hold anything.
    const misfits = (): unknown[] => [null, 0, 'a', {}].map((value) => objectWith(source, flow, name, value));
    const candidates = sent ? witnesses : (): unknown[] => [...witnesses(), ...misfits()];
    const change = { rule: 'property-removed', message, place, atMost, witnesses: candidates } as const;
    pair.report(removal(change, subject, deprecation, pair.context.now));
    if (is.required && !was.required) pair.report({ ...requirementChange(subject, true, place), witnesses });
  } else if (was.required !== is.required) {
    const listed = after.required.get(name) ?? before.required.get(name) ?? place;
    pair.report({ ...requirementChange(subject, is.required, listed), witnesses });
  }

  const comparable = (was.present && (is.present || is.typedAsOther)) || (was.typedAsOther && is.present);
  const banned =
    !was.present &&
    !is.present &&
    (was.place ?? is.place) &&
    was.forbidden !== is.forbidden &&
    !was.hidden &&
    !is.hidden;
  if (comparable || banned) pair.link(was.shape, is.shape, { label: `.${name}`, key: name });
}

function checkOtherProperties(pair: Pair, pattern?: string): void {
  const { before, after, source, flow } = pair;
  const [was, is] = [before.otherProperties(pattern), after.otherProperties(pattern)];
  const name = pattern === undefined ? unusedName(before, after) : matching(pattern);
  if ((was.types === 0) === (is.types === 0)) {
    pair.link(was, is, { label: pattern === undefined ? '.*' : `./${pattern}/`, key: name });
    return;
  }
  const closed = is.types === 0;
  const subject = pattern === undefined ? 'undeclared properties' : `properties that match ${code(pattern)}`;
  reportConstraint(
    pair,
    { tighter: closed, looser: !closed },
    {
      message: `${subject} are ${closed ? 'no longer' : 'now'} allowed`,
      place:
        pattern === undefined
          ? pair.placeOf('additionalProperties', 'unevaluatedProperties')
          : pair.placeOf('patternProperties'),
      witnesses: () => [objectWith(source, flow, name ?? '')],
    },
  );
}

export function checkObjects(pair: Pair): void {
  const { before, after, source, flow } = pair;
  const [was, is] = [before.parts, after.parts];
  // In a plain object, a property that is spelt and required alike needs no closer look.
  const [plainBefore, plainAfter] = [was, is].map((parts) =>
    parts.length === 1 && !parts[0]?.patternProperties ? record(parts[0]?.properties) : undefined,
  );
  for (const name of united(
    before.declared.keys(),
    after.declared.keys(),
    before.required.keys(),
    after.required.keys(),
  )) {
    const untouched =
      plainBefore &&
      plainAfter &&
      before.required.has(name) === after.required.has(name) &&
      pair.context.equality.schemas(plainBefore[name], plainAfter[name]);
    if (!untouched) checkProperty(pair, name);
  }
  const patterns = [...before.all('patternProperties'), ...after.all('patternProperties')];
  for (const pattern of united(...patterns.map((map) => Object.keys(record(map))))) checkOtherProperties(pair, pattern);
  checkOtherProperties(pair);
  checkCounts(pair, 'Properties', (size) => [objectOfSize(source, flow, size)]);
  const oddNames = (): unknown[] => ['a', 'A', '0', '-', 'a'.repeat(300)].map((name) => objectWith(source, flow, name));
  checkPresence(pair, 'propertyNames', (shape) => shape.all('propertyNames'), oddNames);
  checkDependencies(pair);
}
