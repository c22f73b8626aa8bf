import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OutboxView, Session } from '../src/console/views.ts';
import type { OutboxEntry } from '../src/sandbox/types.ts';
import { call, useLoaded } from './api.ts';
import { Problem, Time } from './parts.tsx';
import { Preview } from './preview.tsx';

const channelNames: Record<string, string> = {
  ios_push: 'iOS',
  android_push: 'Android',
  web_push: 'Web',
  email: 'Email',
  sms: 'SMS',
};

const recipient = (entry: OutboxEntry): string => entry.external_id ?? entry.user_id ?? entry.to;
const Channel = ({ name }: { name: string }): VNode => (
  <span class={`badge ${name}`}>{channelNames[name] ?? name}</span>
);

export function Outbox({ app }: { app: Session['apps'][number] }): VNode {
  const [chosen, choose] = useState<OutboxEntry>();
  const { data: entries, error } = useLoaded<OutboxEntry[]>(
    async (last = []) => {
      const query = new URLSearchParams({ app_id: app.id, after: last[0]?.id ?? '' });
      return (await call<OutboxView>('GET', `/console/api/outbox?${query}`)).entries ?? last;
    },
    [app.id],
    1000,
  );
  const shown = chosen ?? entries?.[0];
  if (!shown) {
    return (
      <main class="page">
        <Problem text={error} />
        {entries && <p class="empty">Nothing has been sent yet. Deliveries appear here as they go out.</p>}
      </main>
    );
  }
  return (
    <main class="outbox">
      <ol aria-label="Deliveries">
        {entries?.map((entry) => (
          <li key={entry.id}>
            <button type="button" class="entry" aria-current={entry.id === shown.id} onClick={() => choose(entry)}>
              <span class="line">
                <Channel name={entry.channel} />
                <b>{recipient(entry)}</b>
                <Time at={entry.sent_at} />
              </span>
              <span class="line">{entry.email?.subject ?? entry.title ?? entry.body}</span>
              <span class="line muted">{entry.email?.text.slice(0, 200) ?? (entry.title && entry.body)}</span>
            </button>
          </li>
        ))}
      </ol>
      <article>
        <Problem text={error} />
        <dl>
          <div>
            <dt>To</dt>
            <dd>{recipient(shown)}</dd>
          </div>
          <div>
            <dt>Channel</dt>
            <dd>
              <Channel name={shown.channel} />
            </dd>
          </div>
          <div>
            <dt>Language</dt>
            <dd>{shown.language ?? 'none'}</dd>
          </div>
          <div>
            <dt>Message</dt>
            <dd>
              <code>{shown.message_id}</code>
            </dd>
          </div>
        </dl>
        <Preview key={shown.id} entry={shown} appName={app.name} />
        <pre>{JSON.stringify(shown, null, 2)}</pre>
      </article>
    </main>
  );
}
