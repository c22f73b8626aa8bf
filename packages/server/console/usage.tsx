import type { VNode } from 'preact';
import { call, type Model, useLoaded } from './api.ts';
import { count, Problem, Table } from './parts.tsx';

export function Usage(): VNode {
  const { data, error } = useLoaded(() => call<Model<'UsageReport'>>('GET', '/v1/organization/usage'), []);
  if (!data)
    return (
      <main class="page">
        <Problem text={error} />
      </main>
    );
  return (
    <main class="page">
      <h2>
        The {data.plan_code} plan{data.trialing && ', on trial'}{' '}
        <span class="muted">since {data.period.start.slice(0, 10)}</span>
      </h2>
      <div class="cards">
        {data.metrics.map(({ metric, used, limit }) => (
          <section key={metric}>
            <h3>{metric.replaceAll('_', ' ')}</h3>
            <p>
              <b>{count(used)}</b> <span class="muted">{limit === null ? 'no limit' : `of ${count(limit)}`}</span>
            </p>
            {limit !== null && <meter aria-label={metric} value={used} max={limit} high={limit * 0.8} optimum={0} />}
          </section>
        ))}
      </div>
      <Table columns={['App', 'Messages this month', 'Active subscriptions', 'Monthly active users']}>
        {data.apps.map(({ app_id, name, messages_sent, active_subscriptions, mau }) => (
          <tr key={app_id}>
            <td>{name}</td>
            <td>{count(messages_sent)}</td>
            <td>{count(active_subscriptions)}</td>
            <td>{count(mau)}</td>
          </tr>
        ))}
      </Table>
    </main>
  );
}
