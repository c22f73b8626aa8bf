import { type Change, levelOf } from '../change.ts';
import type { Findings } from '../findings.ts';
import { type Flow, type Level, milder } from '../rules.ts';
import { type Carrier, type Context, pairOf } from '../schema/pair.ts';
import { shapeOf } from '../schema/shape.ts';

/** The part of an operation that is being compared, and the way its data flows. */
export class Scope {
  constructor(
    readonly context: Context,
    readonly findings: Findings,
    readonly operation: string | undefined,
    readonly flow: Flow,
    readonly atMost: Level = 'wire',
    readonly where: string = '',
  ) {}

  within(part: string, flow: Flow = this.flow, atMost: Level = 'wire'): Scope {
    const where = `${this.where} ${part}`.trim();
    return new Scope(this.context, this.findings, this.operation, flow, milder(this.atMost, atMost), where);
  }

  get opposite(): Flow {
    return this.flow === 'sent' ? 'received' : 'sent';
  }

  report(...changes: Change[]): void {
    for (const change of changes) this.findings.add(change, milder(levelOf(change, this.flow), this.atMost), this);
  }

  /** `required` is for a value that is always there, so that its own default never applies. */
  compareSchemas(before: unknown, after: unknown, carrier: Carrier, required = false): void {
    const { context, flow } = this;
    if (context.equality.schemas(before, after)) return;
    const pair = pairOf(context, shapeOf(context.base, [before]), shapeOf(context.revision, [after]), flow, carrier);
    for (const [change, trail] of pair.changes()) {
      const atMost = required && !trail.parent && change.rule === 'default-changed' ? 'compatible' : trail.atMost;
      this.findings.add(change, milder(levelOf(change, flow), milder(this.atMost, atMost)), this, trail);
    }
  }
}
