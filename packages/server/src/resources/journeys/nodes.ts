// What each type of node does, to a batch of runs that share a version and, for a send, a context.
import type { Model } from '../../core/contract.ts';
import type { Scope } from '../../core/scope.ts';
import { insert } from '../../db/insert.ts';
import { offerInApp } from '../in-app-messages/views.ts';
import { checkMessage, createMessage, type MessageInput, planMessage } from '../notifications/create.ts';
import { filterCondition } from '../segments/filter.ts';
import { usersMatching } from '../segments/matching.ts';
import type { Node } from './graph.ts';
import type { Outcome, Run } from './ledger.ts';

type Parts = { runs: Run[]; outcome: Outcome }[];

const channelsOf: Partial<Record<Node['type'], Model<'Channel'>[]>> = {
  send_push: ['ios_push', 'android_push', 'web_push'],
  send_email: ['email'],
  send_sms: ['sms'],
};

export const sends = ({ type }: Node): boolean => type in channelsOf;

const userIdsOf = (runs: Run[]): string[] => runs.map(({ user_id }) => user_id);

function split(runs: Run[], userIds: Set<string | null>, inside: Outcome, outside: Outcome): Parts {
  return [
    { runs: runs.filter(({ user_id }) => userIds.has(user_id)), outcome: inside },
    { runs: runs.filter(({ user_id }) => !userIds.has(user_id)), outcome: outside },
  ];
}

function messageOf({ type, data }: Node, userIds: string[], context: Run['context']): MessageInput {
  const { content, template_id, category, label } = data;
  return {
    ...content,
    template_id,
    category,
    name: label || undefined,
    custom_data: { ...content?.custom_data, ...context },
    target: { include_aliases: { hs_id: userIds }, channels: channelsOf[type] },
  };
}

export async function checkSend(scope: Scope, node: Node): Promise<void> {
  if (sends(node)) await checkMessage(scope, messageOf(node, [], {}));
}

async function send(scope: Scope, node: Node, runs: Run[]): Promise<Parts> {
  const { db, app } = scope;
  const { journey_id, version, context } = runs[0] as Run;
  const plan = await planMessage(scope, messageOf(node, userIdsOf(runs), context));
  const unreachable: Outcome = { status: 'skipped', branch: 'next', result: { reason: 'no_subscription' } };
  const { count, id: stored, inline } = plan.audience;
  if (count === 0 && stored === null) return [{ runs, outcome: unreachable }];
  const origin = { source: 'journey', requested_by: { type: 'system' } } as const;
  const { id: message_id } = await createMessage(scope, plan, origin);
  await insert(db, 'journey_messages', { app_id: app.id, journey_id, message_id, version, node_id: node.id });
  const chunks =
    stored === null
      ? []
      : await db
          .selectFrom('audience_chunks')
          .select(['recipients', 'inbox'])
          .where('audience_id', '=', stored)
          .execute();
  const reached = new Set([
    ...[...inline, ...chunks.flatMap(({ recipients }) => recipients)].map(([, user_id]) => user_id),
    ...chunks.flatMap(({ inbox }) => inbox).map(([user_id]) => user_id),
  ]);
  return split(runs, reached, { status: 'completed', branch: 'next', result: { message_id } }, unreachable);
}

export async function perform(scope: Scope, node: Node, runs: Run[]): Promise<Parts> {
  const { in_app_message_id = '', filter = {} } = node.data;
  if (sends(node)) return send(scope, node, runs);
  if (node.type === 'branch') {
    const matching = await usersMatching(scope, userIdsOf(runs), filterCondition(scope, filter));
    return split(runs, matching, { status: 'completed', branch: 'yes' }, { status: 'completed', branch: 'no' });
  }
  if (node.type === 'show_in_app') {
    const offered = await offerInApp(scope, in_app_message_id, userIdsOf(runs));
    const result = offered ? { in_app_message_id } : { reason: 'inactive_in_app_message' };
    return [{ runs, outcome: { status: offered ? 'completed' : 'skipped', branch: 'next', result } }];
  }
  return [{ runs, outcome: { status: 'completed', branch: node.type === 'exit' ? null : 'next' } }];
}
