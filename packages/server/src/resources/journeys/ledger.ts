import type { SelectQueryBuilder } from 'kysely';
import type { Model } from '../../core/contract.ts';
import { emit } from '../../core/events.ts';
import type { Scope } from '../../core/scope.ts';
import { isIn } from '../../db/expressions.ts';
import { insertAll } from '../../db/insert.ts';
import type { Db, Row, Tables } from '../../db/schema.ts';
import { setExitTags } from './exit-tags.ts';
import type { Node } from './graph.ts';
import { loadVersion, type Version } from './versions.ts';
import { runViews } from './views.ts';

export type Run = Row<'journey_runs'>;
type Step = Row<'journey_steps'>;
export type Outcome = Pick<Step, 'status'> & Partial<Pick<Step, 'branch' | 'result'>>;
type Ending = Exclude<Model<'JourneyRunStatus'>, 'active' | 'waiting'>;

/** A key of a version's tally. The part that a user chose comes last, so keys cannot collide. */
export type TallyKey =
  | `runs ${Model<'JourneyRunStatus'>}`
  | `step ${Model<'JourneyStepStatus'> | Model<'JourneyHandle'>} ${string}`
  | `goal ${string}`
  | `exit ${string}`;

type Runs = SelectQueryBuilder<Tables, 'journey_runs', Run>;

export const runsOfJourney = (db: Db, journeyId: string): Runs =>
  db.selectFrom('journey_runs').selectAll().where('journey_id', '=', journeyId);

/** The cast keeps SQLite from reading all of the journey's runs instead of each user's few. */
export const runsOfUsers = (db: Db, journeyId: string, userIds: string[]): Runs =>
  db
    .selectFrom('journey_runs')
    .selectAll()
    .where(isIn(db, 'user_id', userIds))
    .where((run) => run(run.cast('journey_id', 'text'), '=', journeyId));

const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);

/** The only writer of runs and steps. It keeps the tallies and the journey's `due_at` in step with them. */
export class Ledger {
  readonly #versions = new Map<number, Version>();
  readonly #counted = new Set<number>();

  private constructor(
    readonly scope: Scope,
    readonly journey: Row<'journeys'>,
  ) {}

  /** `journey` must be locked by the scope's transaction. */
  static async open<T>(scope: Scope, journey: Row<'journeys'>, work: (ledger: Ledger) => Promise<T>): Promise<T> {
    const ledger = new Ledger(scope, journey);
    const result = await work(ledger);
    await ledger.#close();
    return result;
  }

  async version(number: number): Promise<Version> {
    const version = this.#versions.get(number) ?? (await loadVersion(this.scope, this.journey, number));
    this.#versions.set(number, version);
    return version;
  }

  async count({ version }: Pick<Run, 'version'>, key: TallyKey, by = 1): Promise<void> {
    const { tally } = await this.version(version);
    tally[key] = (tally[key] ?? 0) + by;
    this.#counted.add(version);
  }

  /** The users' runs in this journey, open or not. */
  runsOf(userIds: string[]): Promise<Run[]> {
    return runsOfUsers(this.scope.db, this.journey.id, userIds).execute();
  }

  async start(runs: Run[]): Promise<void> {
    await insertAll(this.scope.db, 'journey_runs', runs);
    for (const run of runs) await this.count(run, `runs ${run.status}`);
    await this.#announce('journey.entered', runs);
  }

  /** Changes the rows, and the objects in `runs` too. */
  async change(runs: Run[], changes: Partial<Run>, steps = 0): Promise<void> {
    if (runs.length === 0) return;
    const { db } = this.scope;
    await db
      .updateTable('journey_runs')
      .set((run) => ({ ...changes, step_count: run('step_count', '+', steps) }))
      .where(isIn(db, 'id', idsOf(runs)))
      .execute();
    for (const run of runs) {
      await this.count(run, `runs ${run.status}`, -1);
      Object.assign(run, changes, { step_count: run.step_count + steps });
      await this.count(run, `runs ${run.status}`);
    }
  }

  /** Records that the runs came to a node, and how that went. */
  async addSteps(runs: Run[], node: Node, { status, branch = null, result = {} }: Outcome): Promise<void> {
    const { db, app, now, newId } = this.scope;
    const shared = { app_id: app.id, node_id: node.id, node_type: node.type, status, branch, result, started_at: now };
    const finished_at = status === 'waiting' ? null : now;
    const steps = runs.map(
      (run): Step => ({
        ...shared,
        id: newId('jst'),
        run_id: run.id,
        finished_at,
      }),
    );
    await insertAll(db, 'journey_steps', steps);
    await this.#noteSteps(runs, steps);
  }

  /** Ends the steps that these runs are waiting at. */
  async endWaits(runs: Run[], outcome: Outcome): Promise<void> {
    const { db, now } = this.scope;
    const waiting = runs.filter(({ status }) => status === 'waiting');
    if (waiting.length === 0) return;
    const steps = await db
      .updateTable('journey_steps')
      .set({ ...outcome, finished_at: now })
      .where(isIn(db, 'run_id', idsOf(waiting)))
      .where('status', '=', 'waiting')
      .returningAll()
      .execute();
    for (const run of waiting) await this.count(run, `step waiting ${run.current_node_id}`, -1);
    await this.#noteSteps(waiting, steps);
  }

  async end(runs: Run[], status: Ending, exit_reason: string): Promise<void> {
    await this.endWaits(runs, { status: 'skipped' });
    await this.change(runs, { status, exit_reason, next_action_at: null, completed_at: this.scope.now });
    for (const run of runs) await this.count(run, `exit ${exit_reason}`);
    for (const number of new Set(runs.map(({ version }) => version))) {
      const ended = runs.filter(({ version }) => version === number);
      if (exit_reason !== 'user_merged' && exit_reason !== 'user_deleted')
        await setExitTags(this.scope, ended, (await this.version(number)).settings);
    }
    await this.#announce(status === 'completed' ? 'journey.completed' : 'journey.exited', runs);
  }

  async #noteSteps(runs: Run[], steps: Step[]): Promise<void> {
    const byId = new Map(runs.map((run) => [run.id, run]));
    for (const { run_id, node_id, status, branch } of steps) {
      const run = byId.get(run_id) as Run;
      await this.count(run, `step ${status} ${node_id}`);
      if (branch) await this.count(run, `step ${branch as Model<'JourneyHandle'>} ${node_id}`);
    }
    const completed = steps.filter(({ status }) => status === 'completed');
    if (completed.length === 0) return;
    await emit(this.scope, 'journey.step_completed', async () => {
      const views = await runViews(
        this.scope,
        completed.map(({ run_id }) => byId.get(run_id) as Run),
      );
      return views.map((run, index) => ({ run, step: completed[index] as Step }));
    });
  }

  async #announce(type: 'journey.entered' | 'journey.completed' | 'journey.exited', runs: Run[]): Promise<void> {
    if (runs.length === 0) return;
    await emit(this.scope, type, async () => (await runViews(this.scope, runs)).map((run) => ({ run })));
  }

  async #close(): Promise<void> {
    const { db, now } = this.scope;
    const { id, status } = this.journey;
    for (const version of this.#counted) {
      const { tally } = await this.version(version);
      await db
        .updateTable('journey_versions')
        .set({ tally })
        .where((row) => row.and({ journey_id: id, version }))
        .execute();
    }
    const open = db.selectFrom('journey_runs').where('journey_id', '=', id).where('next_action_at', 'is not', null);
    const next = (await open.select('next_action_at').orderBy('next_action_at').limit(1).executeTakeFirst())
      ?.next_action_at;
    // A journey with a backlog goes to the back of the queue, so that it cannot starve the others.
    const due_at = !next || status === 'paused' ? null : status === 'archived' || next < now ? now : next;
    if (due_at !== this.journey.due_at) await db.updateTable('journeys').set({ due_at }).where('id', '=', id).execute();
  }
}
