import type { Operation } from '@pushizo/openapi';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { BodyOf, OperationId, PathOf, QueryOf, ResultOf } from '../core/contract.ts';
import type { OrgScope, Scope } from '../core/scope.ts';
import type { Services } from '../core/services.ts';
import type { Row } from '../db/schema.ts';

type Keyed = { key: Row<'api_keys'> };

/** What is known of the caller once the request is admitted. */
type Caller<Id extends OperationId> = Id extends `system.${string}`
  ? { services: Services }
  : Id extends `client.${string}`
    ? Scope
    : Id extends `organization.${string}` | 'apps.list' | 'apps.create'
      ? OrgScope & Keyed
      : Scope & Keyed;

export interface Input<Id extends OperationId> {
  operation: Operation;
  request: FastifyRequest;
  reply: FastifyReply;
  path: PathOf<Id>;
  query: QueryOf<Id>;
  body: BodyOf<Id>;
}

export type Context<Id extends OperationId> = Caller<Id> & Input<Id>;

/** A response that is not JSON. */
export class TextResult {
  constructor(
    readonly mediaType: string,
    readonly text: string,
  ) {}
}

export type Result<Id extends OperationId> = ResultOf<Id> | TextResult;

/** Holds one operation's rule. It runs in a transaction unless the method is GET, and gets input that is already valid. */
export type Handler<Id extends OperationId> = (context: Context<Id>) => Promise<Result<Id>>;

/** Runs the last step in a transaction, which also stores the response of a request with an idempotency key. */
export type Commit<Id extends OperationId> = (step: Handler<Id>) => Promise<Result<Id>>;

/** For a rule that first does slow work outside any transaction, or that writes nothing, or a GET that writes. */
export interface StagedHandler<Id extends OperationId> {
  staged(context: Context<Id>, commit: Commit<Id>): Promise<Result<Id>>;
}

export type Handlers = { [Id in OperationId]?: Handler<Id> | StagedHandler<Id> };
