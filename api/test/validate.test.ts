import { describe, expect, it } from 'vitest';
import { responseErrors, schemaErrors } from '../src/validate.ts';

const input = { $ref: '#/components/schemas/SuppressionInput' };
const headers = {
  'Content-Type': 'application/json; charset=utf-8',
  'x-request-id': 'req_1',
  'x-ratelimit-limit': '100',
  'x-ratelimit-remaining': 99,
  'X-RateLimit-Reset': '1',
};
const removal = (changes = {}, body: unknown = { ok: true }) =>
  responseErrors('suppressions.remove', 200, { ...headers, ...changes }, body);

describe('schemaErrors', () => {
  it('finds nothing in a valid value', () => {
    expect(schemaErrors(input, { channel: 'email', value: 'a@example.com' })).toEqual([]);
  });

  it('names every fault, through references and formats', () => {
    expect(schemaErrors(input, { channel: 'fax', expires_at: 'soon', nose: '' })).toEqual([
      "/ must have required property 'value'",
      '/ must NOT have additional properties: nose',
      '/channel must be equal to one of the allowed values',
      '/expires_at must match format "date-time"',
    ]);
  });

  it('throws on a reference to nothing', () => {
    expect(() => schemaErrors({ $ref: '#/components/schemas/Nothing' }, {})).toThrow(/Nothing/);
  });
});

describe('responseErrors', () => {
  it('takes headers in any letter case, as an object or as Headers', () => {
    expect(removal()).toEqual([]);
    const fetched = new Headers({ ...headers, 'x-ratelimit-remaining': '99' });
    expect(responseErrors('suppressions.remove', 200, fetched, { ok: true })).toEqual([]);
  });

  it('checks headers', () => {
    expect(removal({ 'x-request-id': undefined })).toEqual(['header x-request-id is missing']);
    expect(removal({ 'x-ratelimit-limit': '' })).toEqual(['header X-RateLimit-Limit must be integer']);
  });

  it('checks the body against the schema of its media type', () => {
    const csv = { ...headers, 'Content-Type': 'text/csv' };
    expect(removal({}, { ok: 1 })).toEqual(['body /ok must be boolean']);
    expect(removal(csv)).toEqual(['content type text/csv is not declared']);
    expect(removal({ 'Content-Type': undefined })).toEqual(['header content-type is missing']);
    expect(responseErrors('analytics.events', 200, csv, 'key,count,users\n')).toEqual([]);
  });

  it('refuses an undeclared status and an unknown operation', () => {
    expect(responseErrors('suppressions.remove', 418, headers, {})).toEqual([
      'suppressions.remove does not declare status 418',
    ]);
    expect(() => responseErrors('suppressions.nothing', 200, headers, {})).toThrow(/suppressions\.nothing/);
  });
});
