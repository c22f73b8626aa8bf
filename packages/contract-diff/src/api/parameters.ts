import { code, codes, requirementChange } from '../change.ts';
import type { Description } from '../input/description.ts';
import type { Place } from '../input/locate.ts';
import { list, type Node, record } from '../json.ts';
import { lifecycleChanges, removal } from '../lifecycle.ts';
import { shapeOf } from '../schema/shape.ts';
import { Type } from '../schema/types.ts';
import type { Operation } from './operations.ts';
import type { Scope } from './scope.ts';

/** A parameter or a response header. */
interface Parameter {
  name: string;
  in: string;
  node: Node;
  place: Place;
}

/** By what identifies each on the wire: a path parameter's position, a header's name in any case. */
type Parameters = Map<string, Parameter>;

const subjectOf = (parameter: Parameter): string =>
  `${parameter.in === 'header' ? 'header' : `${parameter.in} parameter`} ${code(parameter.name)}`;
const isRequired = (parameter: Parameter): boolean => parameter.in === 'path' || parameter.node.required === true;
const placeholders = (path: string): string[] => path.match(/(?<=\{)[^}]*(?=\})/g) ?? [];

const entriesOf = ({ item, node }: Operation): unknown[] => [...list(item.parameters), ...list(node.parameters)];

function parametersOf(description: Description, operation: Operation): Parameters {
  const parameters: Parameters = new Map();
  for (const entry of entriesOf(operation)) {
    const node = description.resolve(entry);
    const name = String(node.name);
    // A path parameter that the path does not mention is known by its name.
    const position = node.in === 'path' ? placeholders(operation.path).indexOf(name) : -1;
    const identity = position >= 0 ? position : node.in === 'header' ? name.toLowerCase() : name;
    if (node.name === undefined) continue;
    parameters.set(`${node.in} ${identity}`, { name, in: node.in, node, place: description.at(node) });
  }
  return parameters;
}

function styleOf({ in: location, node }: Parameter): { style: string; explode: boolean } {
  const style = node.style ?? (location === 'query' || location === 'cookie' ? 'form' : 'simple');
  return { style, explode: style === 'deepObject' || (node.explode ?? style === 'form') };
}

/** `?a=1&b=2` may be two parameters or one exploded object. Where the sides differ in that, use the former. */
function spreadObjects(description: Description, parameters: Parameters, others: Parameters): void {
  for (const [key, parameter] of [...parameters]) {
    const { style, explode } = styleOf(parameter);
    if (others.has(key) || style !== 'form' || !explode) continue;
    const shape = shapeOf(description, [parameter.node.schema]);
    if (![...shape.declared.keys()].some((name) => others.has(`${parameter.in} ${name}`))) continue;
    parameters.delete(key);
    for (const [name, properties] of shape.declared) {
      const node = { schema: properties[name], required: isRequired(parameter) && shape.required.has(name) };
      parameters.set(`${parameter.in} ${name}`, {
        name,
        in: parameter.in,
        node,
        place: description.at(properties, name),
      });
    }
  }
}

/** How a value of the given types is written. Styles differ for a scalar only in a path. */
function serialization(parameter: Parameter, types: number): string {
  const [mediaType] = Object.keys(record(parameter.node.content));
  if (mediaType) return mediaType;
  const { style, explode } = styleOf(parameter);
  if (!(types & (Type.array | Type.object))) return parameter.in === 'path' ? style : 'plain';
  if (style === 'simple' && !(types & Type.object)) return style;
  return explode ? `${style.endsWith('Delimited') ? 'form' : style}, exploded` : style;
}

function compareParameter(scope: Scope, before: Parameter, after: Parameter): void {
  const [was, is, place] = [before.node, after.node, after.place];
  const subject = subjectOf(after);
  if (isRequired(before) !== isRequired(after)) scope.report(requirementChange(subject, isRequired(after), place));
  scope.report(...lifecycleChanges(subject, was, is, place));
  const schemaOf = (node: Node): unknown => node.schema ?? record(Object.values(record(node.content))[0]).schema;

  if (was.style !== is.style || was.explode !== is.explode || was.content || is.content) {
    const { types } = shapeOf(scope.context.base, [schemaOf(was)]);
    const [from, to] = [serialization(before, types), serialization(after, types)];
    if (from !== to)
      scope.report({
        rule: 'serialization-changed',
        message: `${subject} is written as ${code(to)}, no longer as ${code(from)}`,
        place,
      });
  }
  for (const keyword of ['allowEmptyValue', 'allowReserved']) {
    if ((was[keyword] === true) === (is[keyword] === true)) continue;
    const rule = is[keyword] === true ? 'constraint-loosened' : 'constraint-tightened';
    scope.report({ rule, message: `${code(keyword)} of ${subject} is now ${is[keyword] === true}`, place });
  }
  scope
    .within(subject)
    .compareSchemas(schemaOf(was), schemaOf(is), is.content ? 'json' : 'parameter', isRequired(before));
}

function compareAll(scope: Scope, before: Parameters, after: Parameters): void {
  for (const [key, was] of before) {
    const is = after.get(key);
    const { place } = was;
    if (is) compareParameter(scope, was, is);
    else if (key === 'header idempotency-key' && scope.flow === 'sent') {
      scope.report({ rule: 'idempotency-lost', message: `${subjectOf(was)} is no longer honoured`, place });
    } else if (was.in !== 'path') {
      const atMost = scope.flow === 'received' && !isRequired(was) ? 'sdk' : 'wire';
      const message = `${subjectOf(was)} was removed`;
      scope.report(
        removal({ rule: 'parameter-removed', message, place, atMost }, subjectOf(was), was.node, scope.context.now),
      );
    }
  }
  for (const [key, is] of after) {
    if (before.has(key)) continue;
    // The path already demanded a value for a placeholder that was not declared.
    const required = isRequired(is) && is.in !== 'path';
    const message = `${required ? 'required ' : ''}${subjectOf(is)} was added`;
    scope.report({ rule: required ? 'required-parameter-added' : 'parameter-added', message, place: is.place });
  }
}

export function compareParameters(scope: Scope, oldOperation: Operation, newOperation: Operation): void {
  const { base, revision, equality } = scope.context;
  const alike = (was: unknown[], is: unknown[]): boolean =>
    was.length === is.length && was.every((entry, at) => equality.parts(entry, is[at]));
  if (oldOperation.path === newOperation.path && alike(entriesOf(oldOperation), entriesOf(newOperation))) return;
  const [before, after] = [parametersOf(base, oldOperation), parametersOf(revision, newOperation)];
  spreadObjects(base, before, after);
  spreadObjects(revision, after, before);
  compareAll(scope, before, after);

  // Some generators order arguments as the path does, and others as the parameters are listed.
  const listed = (parameters: Parameters, others: Parameters): string[] =>
    [...parameters].flatMap(([key, parameter]) => (parameter.in === 'path' && others.has(key) ? [parameter.name] : []));
  const orders = [
    [placeholders(oldOperation.path), placeholders(newOperation.path)],
    [listed(before, after), listed(after, before)],
  ];
  const [was, is] = orders.find(([a, b]) => String(a) !== String(b)) ?? [];
  if (was && is && oldOperation.kind === 'operation') {
    const message = `the path arguments changed from ${codes(was)} to ${codes(is)}`;
    scope.report({ rule: 'path-arguments-changed', message, place: revision.at(newOperation.item) });
  }
}

export function compareHeaders(scope: Scope, oldResponse: Node, newResponse: Node): void {
  const headersOf = (description: Description, headers: Node): Parameters =>
    new Map(
      Object.entries(headers)
        .filter(([name]) => name.toLowerCase() !== 'content-type')
        .map(([name, header]) => [
          name.toLowerCase(),
          { name, in: 'header', node: description.resolve(header), place: description.at(headers, name) },
        ]),
    );
  const { base, revision } = scope.context;
  compareAll(scope, headersOf(base, record(oldResponse.headers)), headersOf(revision, record(newResponse.headers)));
}
