// Tells Schemathesis the real ids, without which nearly every request would end as a 404 before any rule ran.
import { document } from '@pushizo/openapi';
import { differences, requestsOn } from '../test/server/requests.ts';

const excludedChecks = {
  positive_data_acceptance:
    'A schema cannot say everything: a time zone, a cron line or Liquid may fit it and be wrong.',
  unsupported_method: 'The contract has no 405. A method that a path lacks is an unknown route, and so a 404.',
  use_after_free: 'A revoked key, a cancelled message, an archived item and an exited run stay readable after DELETE.',
};

/** What would take away the data that other operations need. These work on a tenant of their own. */
const spoils = ({ id, method }) =>
  method === 'DELETE' || /^(apps\.update|client\.log|subscriptions\.(setOwner|update))|\.(cancel|archive)$/.test(id);

/** JSON's strings and lists are also TOML's. */
const table = (header, entries) =>
  [
    header,
    ...Object.entries(entries).map(([name, value]) => `${JSON.stringify(name)} = ${JSON.stringify(value)}`),
  ].join('\n');

/** The contract with examples that name real data, and the text of a schemathesis.toml. */
export function configure(main, spare) {
  // Without `servers`, no request can go anywhere but to the URL on the command line.
  const { servers: _, ...contract } = structuredClone(document);
  const [onMain, onSpare] = [requestsOn(main), requestsOn(spare)];
  const tables = [
    table('[cache]', { enabled: false }),
    ...Object.keys(excludedChecks).map((name) => table(`[checks.${name}]`, { enabled: false })),
  ];
  for (const [index, { operation }] of onMain.usual.entries()) {
    const [mine, others] = spoils(operation) ? [onSpare, onMain] : [onMain, onSpare];
    const { path, query, body } = mine.usual[index].input;
    const json =
      contract.paths[operation.path][operation.method.toLowerCase()].requestBody?.content['application/json'];
    if (json) json.example = body;
    const fixed = Object.entries({ path, query }).flatMap(([part, values]) =>
      Object.entries(values).map(([name, value]) => [`${part}.${name}`, value]),
    );
    tables.push(table('[[operations]]', { 'include-operation-id': operation.id }));
    tables.push(table('[operations.parameters]', Object.fromEntries(fixed)));

    // A body's references are real most of the time, and generated otherwise.
    const references = new Map();
    for (const [position, request] of mine.all.entries()) {
      if (request.operation !== operation) continue;
      for (const place of differences(request.input.body, others.all[position].input.body)) {
        const name = `body.${place.join('.').replaceAll(/\.\d+/g, '[*]')}`;
        references.set(
          name,
          place.reduce((value, key) => value[key], request.input.body),
        );
      }
    }
    for (const [name, value] of references) {
      const dictionary = `ids${tables.length}`;
      tables.push(table(`[operations.parameters."${name}"]`, { dictionary, probability: 0.9 }));
      tables.push(table(`[dictionaries.${dictionary}]`, { values: [value] }));
    }
  }
  return { contract, toml: tables.join('\n\n') };
}
