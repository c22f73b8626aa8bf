import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, toTime } from '../src/core/time.ts';
import { decide } from '../src/resources/notifications/decide.ts';
import { isCapped } from '../src/resources/notifications/frequency.ts';
import { pickLanguage } from '../src/resources/notifications/language.ts';
import { loadTimeZones, nextActiveHour, nextTimeOfDay, quietUntil } from '../src/resources/notifications/local-time.ts';
import { assignVariant } from '../src/resources/notifications/split.ts';
import { takeTurn } from '../src/resources/notifications/throttle.ts';

beforeAll(loadTimeZones);

const zoneNames = [
  'UTC',
  'America/New_York',
  'Europe/Berlin',
  'Australia/Lord_Howe',
  'America/Santiago',
  'Asia/Kathmandu',
];
const zones = fc.constantFrom(...zoneNames);
const changes = ['2027-03-14', '2027-03-28', '2027-04-04', '2027-09-05', '2027-10-03', '2027-10-31', '2027-11-07'];
const moments = fc
  .tuple(fc.constantFrom(...changes), fc.integer({ min: -DAY, max: DAY }))
  .map(([day, offset]) => Date.parse(day) + offset);
const timesOfDay = fc.nat(1439).map((minutes) => toTime(minutes * MINUTE).slice(11, 16));
const clocks = new Map(
  zoneNames.map((timeZone) => [timeZone, new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short' })]),
);
const shown = (moment, zone) => clocks.get(zone).format(moment);

test.each([
  ['across the start of summer time', '2027-03-13T15:00Z', '09:00', '2027-03-14T13:00Z'],
  ['across its end', '2027-11-06T15:00Z', '09:00', '2027-11-07T14:00Z'],
  ['a time that is skipped', '2027-03-14T05:00Z', '02:30', '2027-03-14T07:30Z'],
  ['a time that comes twice', '2027-11-07T04:00Z', '01:30', '2027-11-07T05:30Z'],
  ['within the very minute', '2027-01-05T14:00:30Z', '09:00', '2027-01-05T14:00:30Z'],
])('time of day in New York: %s', (_name, from, timeOfDay, expected) => {
  expect(nextTimeOfDay(Date.parse(from), 'America/New_York', timeOfDay)).toBe(Date.parse(expected));
});

test('the next time of day is within a day, and is on the clock unless the clock jumped over it', () => {
  fc.assert(
    fc.property(moments, zones, timesOfDay, (from, zone, timeOfDay) => {
      const next = nextTimeOfDay(from, zone, timeOfDay);
      expect(next - from).toBeGreaterThanOrEqual(0);
      expect(next - from).toBeLessThanOrEqual(DAY + HOUR);
      if (shown(next, zone) !== timeOfDay) expect(shown(next - DAY, zone)).toBe(timeOfDay);
    }),
  );
});

test('it is quiet exactly between start and end, and waiting always moves on', () => {
  fc.assert(
    fc.property(moments, zones, timesOfDay, timesOfDay, (now, zone, start, end) => {
      const until = quietUntil(now, zone, { start, end });
      const time = shown(now, zone);
      expect(until !== undefined).toBe(start <= end ? time >= start && time < end : time >= start || time < end);
      expect(until ?? Number.POSITIVE_INFINITY).toBeGreaterThan(now);
    }),
  );
});

test('the active hour comes within a day', () => {
  fc.assert(
    fc.property(moments, moments, (from, active) => {
      const next = nextActiveHour(from, active);
      expect([next >= from, next < from + DAY, new Date(next).getUTCHours()]).toEqual([
        true,
        true,
        new Date(active).getUTCHours(),
      ]);
    }),
  );
});

test('a throttle never passes its rate, however late deliveries ask, and lets all through in the end', () => {
  const times = fc.array(fc.nat(5 * MINUTE), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 5 }), times, fc.nat(3 * MINUTE), (rate, arrivals, lateness) => {
      const asking = [...arrivals];
      const sent = [];
      let state = null;
      for (let turns = 0; asking.length > 0; turns++) {
        expect(turns).toBeLessThan(2000);
        const now = asking.sort((a, b) => a - b).shift();
        const turn = takeTurn(state, rate, now);
        state = turn.state;
        if (turn.until === undefined) sent.push(now);
        else asking.push(turn.until + (turns % 3 === 0 ? lateness : 0));
      }
      const minutes = sent.map((time) => Math.floor((time - sent[0]) / MINUTE));
      for (const minute of minutes)
        expect(minutes.filter((other) => other === minute).length).toBeLessThanOrEqual(rate);
    }),
  );
});

test('a cap admits its number of messages on its channels, and any on the others', () => {
  const sendings = fc.array(
    fc.record({ message_id: fc.constantFrom(...'abcdef'), channel: fc.constantFrom('sms', 'email') }),
  );
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 4 }), sendings, (max, attempts) => {
      const history = [];
      for (const next of attempts)
        if (!isCapped([{ max, since: '1', channels: ['sms'] }], history, next)) history.push({ ...next, sent_at: '2' });
      const count = (list, channel) =>
        new Set(list.filter((one) => one.channel === channel).map((one) => one.message_id)).size;
      expect([count(history, 'sms'), count(history, 'email')]).toEqual([
        Math.min(max, count(attempts, 'sms')),
        count(attempts, 'email'),
      ]);
    }),
  );
});

test('a user is in the test or among the rest, never both', () => {
  const variants = [30, 70].map((weight_percent, at) => ({ id: `v${at}`, weight_percent }));
  fc.assert(
    fc.property(fc.string(), fc.string(), fc.integer({ min: 1, max: 100 }), (seed, person, test_percentage) => {
      const split = { seed, variants, test_percentage };
      const given = [split, { ...split, winner: { variant_id: 'v0' } }].map((one) => assignVariant(one, person));
      expect(given.filter(Boolean)).toHaveLength(1);
    }),
  );
  const first = Array.from({ length: 4000 }, (_, n) =>
    assignVariant({ seed: 's', variants, test_percentage: 50 }, `u${n}`),
  );
  expect(first.filter((variant) => variant?.id === 'v0').length / 4000).toBeCloseTo(0.15, 1);
});

test('nothing is sent against a refusal, early or late, and a wait always lies ahead', () => {
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const situations = fc.record({
    start: moments,
    waited: fc.nat(2 * DAY),
    status: fc.constantFrom('subscribed', 'subscribed', 'unsubscribed', 'invalid', null),
    optedOut: fc.boolean(),
    timezone: zones,
    time: maybe(timesOfDay),
    ttl: maybe(fc.integer({ min: 60, max: 200_000 })),
    quietHours: maybe(fc.record({ start: timesOfDay, end: timesOfDay, timezoneMode: fc.constant('user') })),
  });
  fc.assert(
    fc.property(situations, ({ start, waited, status, optedOut, timezone, time, ttl, quietHours }) => {
      const now = start + waited;
      const options = { ttl, delayed_option: time && 'timezone', delivery_time_of_day: time };
      const verdict = decide({
        now,
        optedOut,
        app: { timezone: 'UTC', settings: { quietHours } },
        message: { status: 'queued', options, target: {}, scheduled_for: toTime(start) },
        delivery: {
          user_id: null,
          subscription_status: status,
          device: { timezone },
          released_at: time ? null : toTime(start),
        },
      });
      if (verdict.action === 'wait') expect(Date.parse(verdict.until)).toBeGreaterThan(now);
      const release = time ? nextTimeOfDay(start, timezone, time) : start;
      const onTime = now >= release && now < release + (ttl ?? Number.POSITIVE_INFINITY) * 1000;
      const quiet = quietHours && quietUntil(now, timezone, quietHours);
      expect(verdict.action === 'send').toBe(onTime && !quiet && !optedOut && status === 'subscribed');
    }),
  );
});

test('the language is the own one, else its base, else English, else the first', () => {
  const codes = fc.constantFrom('tr', 'en', 'pt', 'pt-BR', 'de');
  fc.assert(
    fc.property(fc.uniqueArray(codes, { minLength: 1 }), codes, (available, wanted) => {
      const expected = [wanted, wanted.slice(0, 2), 'en', available[0]].find((code) => available.includes(code));
      expect(pickLanguage(available, wanted.toUpperCase().replace('-', '_'))).toBe(expected);
    }),
  );
});
