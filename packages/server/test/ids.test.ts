import fc from 'fast-check';
import { expect, test } from 'vitest';
import { idFactory } from '../src/core/ids.ts';
import { Clock } from '../src/core/time.ts';

test('ids are ULIDs that rise whatever the clock does, and neighbours share no random part', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1000, max: 1003 })), (times) => {
      const readings = times.values();
      const newId = idFactory(Object.assign(new Clock(), { ms: () => readings.next().value }));
      const ids = times.map(() => newId('dlv'));
      expect(ids.toSorted()).toEqual(ids);
      expect(new Set(ids.map((id) => id.slice(-10, -2))).size).toBe(ids.length);
      for (const id of ids) expect(id).toMatch(/^dlv_[0-9A-HJKMNP-TV-Z]{26}$/);
    }),
  );
});
