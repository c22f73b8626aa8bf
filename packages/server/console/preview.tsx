// A delivery as its recipient would see it. Links and images stay text, so that nothing is fetched.
import type { VNode } from 'preact';
import type { OutboxEntry } from '../src/sandbox/types.ts';

type Props = { entry: OutboxEntry; appName: string };

const Push = ({ entry, appName }: Props): VNode => (
  <div class={`screen ${entry.channel}`}>
    <div class="push" lang={entry.language ?? undefined} dir="auto">
      <span class="app-icon">{[...appName][0]}</span>
      <div>
        <header>
          <span>{appName}</span>
          <span>now</span>
        </header>
        <strong>{entry.title}</strong>
        {entry.subtitle && <strong>{entry.subtitle}</strong>}
        <p>{entry.body ?? <i>Silent: the app is woken, and nothing is shown.</i>}</p>
        {entry.image_url && <p class="image">{entry.image_url}</p>}
        {entry.buttons.length > 0 && (
          <footer>
            {entry.buttons.map(({ id, text }) => (
              <span key={id}>{text}</span>
            ))}
          </footer>
        )}
      </div>
    </div>
    {entry.url && <p class="caption">Opens {entry.url}</p>}
  </div>
);

export function Preview({ entry, appName }: Props): VNode {
  const { email, sms, fields, to } = entry;
  if (email) {
    return (
      <div class="letter">
        <h3 dir="auto">{email.subject}</h3>
        <p class="muted">
          From {String(fields.email_from_name ?? appName)} to {to}
          {email.preheader && ` · ${email.preheader}`}
        </p>
        <iframe title="The email" sandbox="" srcdoc={email.html} />
      </div>
    );
  }
  if (!sms) return <Push entry={entry} appName={appName} />;
  return (
    <div class="screen sms">
      <p class="caption">{String(fields.sms_from ?? appName)}</p>
      <p class="bubble" dir="auto">
        {sms.body}
      </p>
      <p class="caption">
        {sms.characters} characters · {sms.segments} {sms.segments === 1 ? 'segment' : 'segments'} · {sms.encoding}
      </p>
    </div>
  );
}
