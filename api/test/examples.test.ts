import { describe, expect, it } from 'vitest';
import { type Document, document, flatDocument } from '../src/index.ts';
import { createValidator, schemaErrors } from '../src/validate.ts';
import { nested, type Placed, parameters, places, requestBodies, responseBodies, webhookBodies } from './walk.ts';

const bodies = [...requestBodies(), ...responseBodies, ...webhookBodies];
const headers = Object.entries(document.components.headers).map(([where, header]) => ({ where, ...header }));
const examples = [...bodies, ...parameters, ...headers].filter(({ example }) => example !== undefined);

const faults = (validate: typeof schemaErrors, list: Placed[]) =>
  list.flatMap(({ where, schema, example }) => validate(schema, example).map((error) => `${where}: ${error}`));

/** The contract with every object closed that does not say that it takes other fields. */
function closedDocument(): Document {
  const closed = structuredClone(flatDocument);
  for (const { schema } of Object.entries(closed.components.schemas).flatMap((entry) => nested(...entry))) {
    if (schema.properties) schema.additionalProperties ??= false;
  }
  return closed;
}

// Compiling every schema takes seconds on a busy machine.
describe('examples', { timeout: 120_000 }, () => {
  it('come with every request, response and webhook', () => {
    expect(webhookBodies).not.toEqual([]);
    expect(places(bodies.filter(({ example }) => example === undefined))).toEqual([]);
  });

  it('are valid in the contract as written', () => {
    expect(faults(schemaErrors, examples)).toEqual([]);
  });

  it('are valid in the contract without allOf', () => {
    expect(faults(createValidator(flatDocument), examples)).toEqual([]);
  });

  it('carry no undeclared field', () => {
    expect(faults(createValidator(closedDocument()), bodies)).toEqual([]);
  });

  it('show the last page of a list, so that a walk through the mock ends', () => {
    expect(places(responseBodies.filter(({ example }) => (example as { has_more?: boolean })?.has_more))).toEqual([]);
  });
});
