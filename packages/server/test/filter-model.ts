// The filter grammar as docs/audience.md words it, over plain objects. It shares no code with the compiler to SQL.
const positives = { neq: 'eq', not_in: 'in', not_exists: 'exists', not_within_days: 'within_days' };

const textOf = (held) => (typeof held === 'object' || held === undefined ? undefined : String(held));
const numberOf = (held) =>
  typeof held === 'number' || (typeof held === 'string' && /^-?\d+(\.\d+)?$/.test(held)) ? Number(held) : Number.NaN;
const own = (map, key) => (Object.hasOwn(map, key) ? map[key] : undefined);

function passes(held, op, value, now, isId = false) {
  if (op in positives) return !passes(held, positives[op], value, now, isId);
  if (held === undefined || held === null) return false;
  const equals = (wanted) =>
    typeof wanted === 'number' && !isId ? numberOf(held) === wanted : textOf(held) === String(wanted);
  const isTime = held instanceof Date;
  const [left, right] = isTime ? [held.getTime(), Date.parse(value)] : [numberOf(held), Number(value)];
  return {
    exists: () => true,
    eq: () => equals(value),
    in: () => value.some(equals),
    contains: () => textOf(held)?.includes(value) ?? false,
    starts_with: () => textOf(held)?.startsWith(value) ?? false,
    gt: () => left > right,
    gte: () => left >= right,
    lt: () => left < right,
    lte: () => left <= right,
    within_days: () => left >= now - value * 86_400_000,
  }[op]();
}

function holds(user, { field, op, value }, now) {
  const [, source, key] = /^([a-z_]+):?(.*)$/s.exec(field);
  const check = (held, isId) => passes(held, op, value, now, isId);
  if (source === 'tag') return check(own(user.tags, key));
  if (source === 'property') return check(own(user.properties, key));
  if (source === 'alias') return check(own(user.aliases, key), true);
  if (source === 'external_id') return check(user.external_id, true);
  if (source === 'session_count') return check(user.session_count);
  if (source === 'last_active_at') return check(new Date(user.last_active_at));
  if (source === 'event') {
    const times = user.events.filter(({ name }) => name === key).map(({ occurred_at }) => Date.parse(occurred_at));
    if (!/exists|within/.test(op)) return check(times.length);
    return check(times.length > 0 ? new Date(Math.max(...times)) : undefined);
  }
  if (user.subscriptions.length === 0) return check(undefined);
  return user.subscriptions.some((each) => check(source === 'device' ? each.device[key] : each[source]));
}

export function matches(user, node, now) {
  if (node.field) return holds(user, node, now);
  const test = (member) => matches(user, member, now);
  return (node.all?.every(test) ?? true) && (node.any?.some(test) ?? true) && !node.none?.some(test);
}
