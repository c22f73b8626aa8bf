import { render, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Session } from '../src/console/views.ts';
import { call, storedKey, useLoaded } from './api.ts';
import { Keys } from './keys.tsx';
import { Logs } from './logs.tsx';
import { Outbox } from './outbox.tsx';
import { Problem } from './parts.tsx';
import { Usage } from './usage.tsx';

const tabs = { outbox: 'Outbox', logs: 'Logs', usage: 'Usage', keys: 'API keys' };

/** The sandbox's link brings the key in the fragment, which no server or log sees. It leaves the address bar at once. */
function readAddress(): { tab: string; key: string } {
  const [, given] = /^#key=(.+)/.exec(location.hash) ?? [];
  if (given) {
    storedKey.set(given);
    history.replaceState(null, '', location.pathname);
  }
  return { tab: location.hash.slice(1) || 'outbox', key: storedKey.get() };
}

function SignIn({ problem, signIn }: { problem?: string; signIn(key: string): void }): VNode {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    signIn(String(new FormData(event.currentTarget as HTMLFormElement).get('key')).trim());
  }
  return (
    <form class="sign-in" onSubmit={submit}>
      <h1>Pushizo</h1>
      <label>
        Admin API key <input name="key" type="password" placeholder="hs_live_…" autocomplete="off" required />
      </label>
      <Problem text={problem} />
      <button type="submit" class="primary">
        Sign in
      </button>
    </form>
  );
}

function Console(): VNode | null {
  const [address, setAddress] = useState(readAddress);
  const [attempts, setAttempts] = useState(0);
  const [appId, chooseApp] = useState<string>();
  useEffect(() => addEventListener('hashchange', () => setAddress(readAddress())), []);
  const { tab, key } = address;
  const load = async (): Promise<Session | null> => (key ? call('POST', '/console/api/session') : null);
  const { data: session, error } = useLoaded(load, [key, attempts]);

  function signIn(given: string): void {
    storedKey.set(given);
    setAddress(readAddress());
    setAttempts(attempts + 1);
  }

  if (!session) return session === null || error ? <SignIn problem={error} signIn={signIn} /> : null;
  const app = session.apps.find(({ id }) => id === appId) ?? session.apps[0];
  return (
    <>
      <nav>
        <h1>Pushizo {session.sandbox && <span class="badge">sandbox</span>}</h1>
        {Object.entries(tabs).map(([name, label]) => (
          <a key={name} href={`#${name}`} aria-current={name === tab && 'page'}>
            {label}
          </a>
        ))}
        <a href="/docs" target="_blank" rel="noopener">
          API explorer ↗
        </a>
        <select aria-label="App" value={app?.id} onChange={(event) => chooseApp(event.currentTarget.value)}>
          {session.apps.map(({ id, name }) => (
            <option key={id} value={id}>
              {session.organization} / {name}
            </option>
          ))}
        </select>
        <button type="button" onClick={() => signIn('')}>
          Sign out
        </button>
      </nav>
      {tab === 'logs' ? (
        <Logs />
      ) : tab === 'usage' ? (
        <Usage />
      ) : !app ? (
        <p class="empty">The organization has no app yet.</p>
      ) : tab === 'keys' ? (
        <Keys key={app.id} appId={app.id} scopes={session.scopes} />
      ) : (
        <Outbox key={app.id} app={app} />
      )}
    </>
  );
}

render(<Console />, document.body);
