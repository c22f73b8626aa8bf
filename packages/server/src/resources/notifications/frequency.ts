import type { Model } from '../../core/contract.ts';
import type { Scope } from '../../core/scope.ts';
import { after, DAY, HOUR, MINUTE } from '../../core/time.ts';
import { isIn } from '../../db/expressions.ts';

export interface Cap {
  max: number;
  since: string;
  channels?: Model<'Channel'>[];
}

export interface Sending {
  message_id: string;
  channel: Model<'Channel'>;
  sent_at: string;
}

const unitMs: Record<Model<'FrequencyUnit'>, number> = { minutes: MINUTE, hours: HOUR, days: DAY, weeks: 7 * DAY };

export function capsOf({ frequencyCap, frequencyCaps }: Model<'AppSettings'>, now: string): Cap[] {
  const caps: Cap[] = (frequencyCaps ?? []).map(({ max, window, channels }) => ({
    max,
    channels,
    since: after(now, -window.value * unitMs[window.unit]),
  }));
  if (frequencyCap) caps.push({ max: frequencyCap.max, since: after(now, -frequencyCap.windowHours * HOUR) });
  return caps;
}

/** A message counts once, however many of the user's devices it reaches. */
export function isCapped(caps: Cap[], history: Sending[], next: Omit<Sending, 'sent_at'>): boolean {
  return caps.some(({ max, since, channels }) => {
    const covered = ({ channel }: Pick<Sending, 'channel'>): boolean => channels?.includes(channel) ?? true;
    if (!covered(next)) return false;
    const counted = new Set(history.filter((one) => one.sent_at > since && covered(one)).map((one) => one.message_id));
    return !counted.has(next.message_id) && counted.size >= max;
  });
}

/** What each user got lately. The users stay locked, so two replicas cannot both take a user's last place. */
export async function loadHistories({ db }: Scope, caps: Cap[], userIds: string[]): Promise<Map<string, Sending[]>> {
  const [since] = caps.map((cap) => cap.since).sort();
  if (since === undefined) return new Map();
  const users = db.selectFrom('users').select('id');
  await users
    .where(isIn(db, 'id', userIds))
    .orderBy('id')
    .forUpdate()
    .execute();
  const rows = await db
    .selectFrom('deliveries')
    .select(['user_id', 'message_id', 'channel', 'sent_at'])
    .where(isIn(db, 'user_id', userIds))
    .where('sent_at', '>', since)
    .$narrowType<{ user_id: string; sent_at: string }>()
    .execute();
  const histories = new Map<string, Sending[]>(userIds.map((id) => [id, []]));
  for (const row of rows) histories.get(row.user_id)?.push(row);
  return histories;
}
