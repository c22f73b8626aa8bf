// The shape of a journey's graph: pure functions, with no look-ups.
import type { Model } from '../../core/contract.ts';

export type Graph = Model<'JourneyGraph'>;
export type Node = Model<'JourneyNode'>;
export type Handle = Model<'JourneyHandle'>;
export type Issue = Model<'JourneyIssue'>;

export const starterGraph: Graph = {
  nodes: [
    { id: 'start', type: 'trigger', position: { x: 0, y: 0 }, data: { trigger: { kind: 'api' } } },
    { id: 'end', type: 'exit', position: { x: 0, y: 120 }, data: {} },
  ],
  edges: [{ id: 'start-end', source: 'start', target: 'end', sourceHandle: 'next' }],
};

const sendable: (keyof Node['data'])[] = ['content', 'template_id'];

/** For each type of node: its ways out, and the fields of `data` of which it needs one. */
const nodeTypes: Record<Node['type'], { handles: Handle[]; needs: (keyof Node['data'])[] }> = {
  trigger: { handles: ['next'], needs: ['trigger'] },
  send_push: { handles: ['next'], needs: sendable },
  send_email: { handles: ['next'], needs: sendable },
  send_sms: { handles: ['next'], needs: sendable },
  show_in_app: { handles: ['next'], needs: ['in_app_message_id'] },
  wait: { handles: ['next'], needs: ['wait'] },
  branch: { handles: ['yes', 'no'], needs: ['filter'] },
  exit: { handles: [], needs: [] },
};

const warningCodes = new Set(['unreachable_node', 'open_end', 'inactive_in_app_message']);

/** A warning does not stop a publish. */
export const isWarning = ({ code }: Issue): boolean => warningCodes.has(code);

export const triggerNode = ({ nodes }: Graph): Node | undefined => nodes.find(({ type }) => type === 'trigger');

export const triggerOf = (graph: Graph): Model<'JourneyTrigger'> | undefined => triggerNode(graph)?.data.trigger;

export const nextNodeId = ({ edges }: Graph, from: string, handle: Handle): string | undefined =>
  edges.find(({ source, sourceHandle = 'next' }) => source === from && sourceHandle === handle)?.target;

/** The ids that one or more edges lead to from `start`. */
function reachable(edges: Graph['edges'], start: string): Set<string> {
  const targets = (from: string): string[] => edges.filter(({ source }) => source === from).map(({ target }) => target);
  const found = new Set(targets(start));
  for (const id of found) for (const target of targets(id)) found.add(target);
  return found;
}

const repeats = <T>(items: T[], key: (item: T) => string): T[] => {
  const keys = items.map(key);
  return items.filter((item, index) => keys.indexOf(key(item)) < index);
};

function* nodeIssues(graph: Graph, { id: node_id, type, data }: Node): Generator<Issue> {
  const { handles, needs } = nodeTypes[type];
  const missing = (what: string): Issue => ({ code: 'missing_data', message: `"${node_id}" needs ${what}.`, node_id });
  if (needs.length > 0 && needs.every((field) => data[field] === undefined)) yield missing(needs.join(' or '));
  if (type === 'trigger' && data.trigger?.kind === 'event' && !data.trigger.event_name) yield missing('event_name');
  if (type === 'trigger' && data.trigger?.kind === 'segment' && !data.trigger.segment_id) yield missing('segment_id');
  for (const handle of handles.filter((way) => nextNodeId(graph, node_id, way) === undefined)) {
    yield { code: 'open_end', message: `No edge leaves "${node_id}" by ${handle}, so runs end there.`, node_id };
  }
}

function* edgeIssues({ nodes, edges }: Graph): Generator<Issue> {
  const types = new Map(nodes.map(({ id, type }) => [id, type]));
  for (const { id: edge_id, source, target, sourceHandle = 'next' } of edges) {
    for (const end of [source, target].filter((id) => !types.has(id))) {
      yield { code: 'unknown_node', message: `The edge "${edge_id}" names "${end}", which is no node.`, edge_id };
    }
    const type = types.get(source);
    if (type && !nodeTypes[type].handles.includes(sourceHandle)) {
      yield { code: 'unknown_handle', message: `"${source}" has no way out named ${sourceHandle}.`, edge_id };
    }
    if (types.get(target) === 'trigger') {
      yield { code: 'edge_to_trigger', message: `The edge "${edge_id}" leads back to the trigger.`, edge_id };
    }
  }
  for (const { id: edge_id, source } of repeats(edges, (edge) => `${edge.sourceHandle ?? 'next'} ${edge.source}`)) {
    yield { code: 'ambiguous_edge', message: `Two edges leave "${source}" by the same handle.`, edge_id };
  }
}

/** What is left after peeling off every node that no edge enters holds a cycle, if anything is left. */
function nodeOnCycleWithoutWait({ nodes, edges }: Graph): string | undefined {
  const instant = new Set(nodes.filter(({ type }) => type !== 'wait').map(({ id }) => id));
  let left = edges.filter(({ source, target }) => instant.has(source) && instant.has(target));
  for (let before = Number.POSITIVE_INFINITY; left.length < before; ) {
    before = left.length;
    const [sources, targets] = [new Set(left.map((edge) => edge.source)), new Set(left.map((edge) => edge.target))];
    left = left.filter(({ source, target }) => targets.has(source) && sources.has(target));
  }
  return left.find(({ source }) => reachable(left, source).has(source))?.source;
}

export function* shapeIssues(graph: Graph, { goals = [], schedule }: Model<'JourneySettings'>): Generator<Issue> {
  const { nodes, edges } = graph;
  const [trigger, ...others] = nodes.filter(({ type }) => type === 'trigger');
  if (!trigger || others.length > 0) yield { code: 'trigger_count', message: 'A graph needs exactly one trigger.' };
  for (const [kind, items] of Object.entries<{ id: string }[]>({ nodes, edges, goals })) {
    for (const { id } of repeats(items, (item) => item.id)) {
      yield { code: 'duplicate_id', message: `Two ${kind} have the id "${id}".` };
    }
  }
  for (const node of nodes) yield* nodeIssues(graph, node);
  yield* edgeIssues(graph);
  const looping = nodeOnCycleWithoutWait(graph);
  if (looping !== undefined) {
    yield { code: 'cycle_without_wait', message: `The loop through "${looping}" needs a wait.`, node_id: looping };
  }
  const reached = trigger && reachable(edges, trigger.id);
  for (const { id } of nodes.filter((node) => reached && node.type !== 'trigger' && !reached.has(node.id))) {
    yield { code: 'unreachable_node', message: `No path leads from the trigger to "${id}".`, node_id: id };
  }
  if (schedule?.start_at && schedule.end_at && schedule.end_at <= schedule.start_at) {
    yield { code: 'empty_schedule', message: "The schedule's end_at must follow its start_at." };
  }
}
