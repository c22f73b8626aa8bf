import type { Model } from '../../core/contract.ts';
import { boolean, integer, json, nullable, table, text, time } from '../../db/columns.ts';

/** Whatever changes a journey's runs holds the lock on its row here. */
export const journeys = table(
  {
    id: text(),
    app_id: text(),
    name: text(),
    description: nullable(text()),
    status: text<Model<'JourneyStatus'>>(),
    current_version: nullable(integer()),
    draft_version: nullable(integer()),
    trigger_kind: nullable(text<Model<'JourneyTriggerKind'>>()),
    /** The events that any of its published versions reacts to. */
    event_names: json<string[]>(),
    /** When one of its runs next moves on. */
    due_at: nullable(time()),
    /** Names the one job that may scan its trigger segment. */
    scan_id: nullable(text()),
    published_at: nullable(time()),
    created_by: nullable(text()),
    created_at: time(),
    updated_at: time(),
  },
  { indexes: [{ on: ['app_id', 'id'] }, { on: ['due_at'], where: 'due_at is not null' }] },
);

export const journey_versions = table(
  {
    app_id: text(),
    journey_id: text(),
    version: integer(),
    /** Whether a test key published it. */
    test: boolean(),
    graph: json<Model<'JourneyGraph'>>(),
    settings: json<Model<'JourneySettings'>>(),
    /** Running totals, so that stats cost the same for any number of runs. */
    tally: json<Record<string, number>>(),
    published_at: nullable(time()),
    published_by: nullable(text()),
    created_at: time(),
    updated_at: time(),
  },
  { primaryKey: ['journey_id', 'version'] },
);

export const journey_runs = table(
  {
    id: text(),
    app_id: text(),
    journey_id: text(),
    version: integer(),
    test: boolean(),
    user_id: text(),
    status: text<Model<'JourneyRunStatus'>>(),
    current_node_id: nullable(text()),
    exit_reason: nullable(text()),
    goal_id: nullable(text()),
    context: json<Record<string, unknown>>(),
    step_count: integer(),
    entered_at: time(),
    /** Null once the run has ended. */
    next_action_at: nullable(time()),
    completed_at: nullable(time()),
    goal_reached_at: nullable(time()),
  },
  {
    indexes: [
      { on: ['journey_id', 'id'] },
      { on: ['journey_id', 'status', 'id'] },
      { on: ['user_id'] },
      { on: ['journey_id', 'next_action_at'], where: 'next_action_at is not null' },
    ],
  },
);

export const journey_steps = table(
  {
    id: text(),
    app_id: text(),
    run_id: text(),
    node_id: text(),
    node_type: text<Model<'JourneyNodeType'>>(),
    status: text<Model<'JourneyStepStatus'>>(),
    branch: nullable(text()),
    result: json<Record<string, unknown>>(),
    started_at: time(),
    finished_at: nullable(time()),
  },
  { indexes: [{ on: ['run_id'] }, { on: ['app_id', 'id'] }] },
);

/** The messages that send nodes made. */
export const journey_messages = table(
  { app_id: text(), journey_id: text(), message_id: text(), version: integer(), node_id: text() },
  { primaryKey: ['journey_id', 'message_id'] },
);

/** Who was in a journey's trigger segment when last checked, so that only joining it enters a user. */
export const journey_members = table(
  { app_id: text(), journey_id: text(), test: boolean(), user_id: text() },
  { primaryKey: ['journey_id', 'test', 'user_id'], indexes: [{ on: ['user_id'] }] },
);
