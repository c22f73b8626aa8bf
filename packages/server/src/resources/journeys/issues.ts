import { orRefusal } from '../../core/attempt.ts';
import { ApiError } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { find, tryFind } from '../../core/store.ts';
import { checkFilter } from '../segments/filter.ts';
import { type Issue, type Node, shapeIssues } from './graph.ts';
import { checkSend } from './nodes.ts';
import type { Design } from './versions.ts';

/** Refuses a node whose settings cannot work, or that names something which the app does not have. */
async function checkNode(scope: Scope, node: Node): Promise<void> {
  const { trigger, filter, in_app_message_id } = node.data;
  if (node.type === 'trigger' && trigger?.kind === 'segment' && trigger.segment_id) {
    await find(scope, 'segments', trigger.segment_id);
  }
  if (node.type === 'branch' && filter) checkFilter(filter, 'filter');
  if (node.type === 'show_in_app' && in_app_message_id) await find(scope, 'in_app_messages', in_app_message_id);
  await checkSend(scope, node);
}

export async function findIssues(scope: Scope, { graph, settings }: Design): Promise<Issue[]> {
  const issues = [...shapeIssues(graph, settings)];
  for (const node of graph.nodes) {
    const { id: node_id, type, data } = node;
    if (issues.some((issue) => issue.code === 'missing_data' && issue.node_id === node_id)) continue;
    const refusal = await orRefusal(() => checkNode(scope, node));
    if (refusal instanceof ApiError) {
      issues.push({ code: 'invalid_data', message: `In "${node_id}": ${refusal.message}`, node_id });
    } else if (type === 'show_in_app') {
      const shown = await tryFind(scope, 'in_app_messages', data.in_app_message_id ?? '');
      const message = `"${node_id}" is skipped until its in-app message is active.`;
      if (shown?.status !== 'active') issues.push({ code: 'inactive_in_app_message', message, node_id });
    }
  }
  return issues;
}
