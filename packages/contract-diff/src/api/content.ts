import { code, requirementChange } from '../change.ts';
import { type Node, record, united } from '../json.ts';
import { shapeOf } from '../schema/shape.ts';
import { Type } from '../schema/types.ts';
import { isPlainText } from '../schema/values.ts';
import type { Scope } from './scope.ts';

interface MediaType {
  written: string;
  essence: string;
  parameters: string[];
}

function mediaTypes(content: Node): MediaType[] {
  return Object.keys(content).map((written) => {
    const [essence = '', ...parameters] = written.toLowerCase().replace(/[\s"]/g, '').split(';');
    return { written, essence, parameters: parameters.filter((one) => !/^(q=|charset=utf-?8$|$)/.test(one)) };
  });
}

/** Whether a reader of `wide` can read `narrow`. `application/json` covers `application/problem+json`. */
function covers(wide: MediaType, narrow: MediaType, bySuffix: boolean): boolean {
  const family = narrow.essence.split('/')[0];
  const names = [narrow.essence, '*/*', `${family}/*`];
  if (bySuffix) names.push(narrow.essence.replace(/\/.*\+/, '/'));
  return names.includes(wide.essence) && wide.parameters.every((parameter) => narrow.parameters.includes(parameter));
}

function compareEncodings(scope: Scope, before: Node, after: Node): void {
  const { base, revision } = scope.context;
  for (const name of united(Object.keys(record(before.encoding)), Object.keys(record(after.encoding)))) {
    const [was, is] = [record(before.encoding?.[name]), record(after.encoding?.[name])];
    if (![shapeOf(base, [before.schema]), shapeOf(revision, [after.schema])].every((shape) => shape.declared.has(name)))
      continue;
    const style = ({ style = 'form', explode = style === 'form' }: Node): string => `${style} ${explode}`;
    const types = ({ contentType }: Node): MediaType[] =>
      mediaTypes(
        Object.fromEntries(
          String(contentType ?? '*/*')
            .split(',')
            .map((type) => [type, true]),
        ),
      );
    const [sources, targets] = scope.flow === 'sent' ? [types(was), types(is)] : [types(is), types(was)];
    if (style(was) === style(is) && sources.every((one) => targets.some((other) => covers(other, one, false))))
      continue;
    const place = after.encoding ? revision.at(after.encoding, name) : base.at(before.encoding, name);
    scope.report({ rule: 'serialization-changed', message: `the encoding of ${code(name)} changed`, place });
  }
}

function compareMedia(scope: Scope, essence: string, before: Node, after: Node): void {
  const { base, revision } = scope.context;
  if (before.encoding || after.encoding) compareEncodings(scope, before, after);
  if (/json|\*/.test(essence)) {
    scope.compareSchemas(before.schema, after.schema, 'json');
    return;
  }
  // Outside JSON, a body described as any string is a document of any structure.
  const target = scope.flow === 'sent' ? shapeOf(revision, [after.schema]) : shapeOf(base, [before.schema]);
  const opaque = target.types === Type.string && isPlainText(target);
  scope.within('', scope.flow, opaque ? 'sdk' : 'wire').compareSchemas(before.schema, after.schema, 'text');
}

/** Compares the `content` of two bodies or responses. */
export function compareContent(scope: Scope, oldOwner: Node, newOwner: Node): void {
  const { base, revision } = scope.context;
  const [before, after] = [record(oldOwner.content), record(newOwner.content)];
  const [old, current] = [mediaTypes(before), mediaTypes(after)];
  const unmatched = new Set(current);
  for (const was of old) {
    const fits = (is: MediaType): boolean => (scope.flow === 'sent' ? covers(is, was, false) : covers(was, is, true));
    const is =
      current.find((other) => other.written === was.written) ??
      current.find((other) => other.essence === was.essence && fits(other)) ??
      current.find((other) => fits(other) && (scope.flow === 'sent' || !Object.hasOwn(before, other.written)));
    if (!is) {
      scope.report({
        rule: 'media-type-removed',
        message: `media type ${code(was.written)} was removed`,
        place: base.at(before, was.written),
      });
      continue;
    }
    if (is.essence === was.essence) unmatched.delete(is);
    const inner = old.length > 1 ? scope.within(`(${was.written})`) : scope;
    compareMedia(inner, was.essence, record(before[was.written]), record(after[is.written]));
  }
  for (const { written } of unmatched) {
    scope.report({
      rule: 'media-type-added',
      message: `media type ${code(written)} was added`,
      place: revision.at(after, written),
    });
  }
}

export function compareRequestBodies(scope: Scope, oldOperation: Node, newOperation: Node): void {
  const { base, revision } = scope.context;
  const [before, after] = [base.resolve(oldOperation.requestBody), revision.resolve(newOperation.requestBody)];
  const required = after.required === true;
  if (!oldOperation.requestBody) {
    if (!newOperation.requestBody) return;
    const message = `${required ? 'a required' : 'an optional'} request body was added`;
    scope.report({
      rule: 'body-added',
      message,
      place: revision.at(newOperation, 'requestBody'),
      atMost: required ? 'wire' : 'compatible',
    });
  } else if (!newOperation.requestBody) {
    scope.report({
      rule: 'body-removed',
      message: 'the request body was removed',
      place: base.at(oldOperation, 'requestBody'),
    });
  } else {
    if (required !== (before.required === true))
      scope.report(requirementChange('the request body', required, revision.at(after, 'required')));
    compareContent(scope.within('request body'), before, after);
  }
}
