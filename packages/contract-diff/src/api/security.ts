import { code } from '../change.ts';
import type { Description } from '../input/description.ts';
import { list, type Node, own, record, united } from '../json.ts';
import type { Scope } from './scope.ts';

const schemeOf = (description: Description, name: string): Node =>
  description.resolve(own(description.root.components?.securitySchemes, name));

/** What a client does to use a scheme, whatever the scheme is called. */
function usageOf(scheme: Node): string[] {
  const { type, in: location, name } = scheme;
  if (type === 'apiKey') return [`API key in ${location} ${location === 'header' ? String(name).toLowerCase() : name}`];
  if (type === 'http') return [`HTTP ${String(scheme.scheme).toLowerCase()}`];
  if (type === 'openIdConnect') return [`OpenID Connect at ${scheme.openIdConnectUrl}`];
  if (type !== 'oauth2') return type ? [String(type)] : [];
  return Object.entries(record(scheme.flows)).flatMap(([flow, urls]) =>
    ['authorizationUrl', 'tokenUrl', 'refreshUrl'].flatMap((key) =>
      urls?.[key] ? [`${flow} ${key} ${urls[key]}`] : [],
    ),
  );
}

/** Each requirement is one way in. No requirement means that no credentials are needed. */
function requirementsOf(description: Description, operation: Node, inherits: boolean): Node[] {
  const requirements = list(operation.security ?? (inherits ? description.root.security : [])).map(record);
  return requirements.length > 0 ? requirements : [{}];
}

function describe(requirements: Node[]): string {
  const one = (requirement: Node): string =>
    Object.entries(requirement)
      .map(([name, scopes]) => code(list(scopes).length > 0 ? `${name}(${list(scopes).join(', ')})` : name))
      .join(' and ') || 'none';
  return requirements.map(one).join(' or ');
}

export function compareSecurity(scope: Scope, oldOperation: Node, newOperation: Node): void {
  const { base, revision } = scope.context;
  // The description's own requirement guards the API, not the user's endpoint that a webhook calls.
  const inherits = scope.flow === 'sent';
  const [before, after] = [
    requirementsOf(base, oldOperation, inherits),
    requirementsOf(revision, newOperation, inherits),
  ];
  const lostUsage = (was: string, is: string): string[] => {
    const usage = usageOf(schemeOf(revision, is));
    return usageOf(schemeOf(base, was)).filter((way) => !usage.includes(way));
  };
  const sameScheme = (was: string, is: string): boolean =>
    was === is || (usageOf(schemeOf(base, was)).length > 0 && lostUsage(was, is).length === 0);
  const satisfies = (held: Node, demanded: Node, same: (held: string, demanded: string) => boolean): boolean =>
    Object.entries(demanded).every(([name, scopes]) =>
      Object.keys(held).some(
        (other) => same(other, name) && list(scopes).every((one) => list(held[other]).includes(one)),
      ),
    );

  const tighter = before.some((was) => !after.some((is) => satisfies(was, is, sameScheme)));
  const looser = after.some((is) => !before.some((was) => satisfies(is, was, (a, b) => sameScheme(b, a))));
  if (tighter || looser) {
    const places = [
      revision.at(newOperation, 'security'),
      base.at(oldOperation, 'security'),
      revision.at(revision.root, 'security'),
    ];
    const place = places.find(({ node }) => 'security' in node) ?? base.at(base.root, 'security');
    const rule = (inherits ? tighter : !looser) ? 'security-tightened' : 'security-loosened';
    scope.report({ rule, message: `the credentials changed from ${describe(before)} to ${describe(after)}`, place });
  }

  for (const name of united(...before.map(Object.keys))) {
    const scheme = schemeOf(revision, name);
    if (!scheme.type || !after.some((requirement) => name in requirement)) continue;
    const lost = lostUsage(name, name);
    if (lost.length === 0) continue;
    const message = `security scheme ${code(name)} no longer offers ${lost.map(code).join(', ')}`;
    scope.report({ rule: 'security-scheme-changed', message, place: revision.at(scheme) });
  }
}
