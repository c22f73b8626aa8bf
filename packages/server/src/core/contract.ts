import type { components, operations, webhooks } from '@pushizo/openapi/types';

/** A named schema of the contract. */
export type Model<Name extends keyof components['schemas']> = components['schemas'][Name];
export type ModelName = keyof components['schemas'];
export type OperationId = keyof operations;

type Json<T> = T extends { content: { 'application/json': infer Body } } ? Body : undefined;
type Responses<Id extends OperationId> = operations[Id]['responses'];

export type PathOf<Id extends OperationId> = NonNullable<operations[Id]['parameters']['path']>;
export type QueryOf<Id extends OperationId> = NonNullable<operations[Id]['parameters']['query']>;
export type BodyOf<Id extends OperationId> = Json<NonNullable<operations[Id]['requestBody']>>;
export type ResultOf<Id extends OperationId> = Json<Responses<Id>[keyof Responses<Id> & (200 | 201 | 202)]>;

export type EventType = Model<'WebhookEventType'>;
export type EventData<Type extends EventType> =
  Json<NonNullable<webhooks[Type]['post']['requestBody']>> extends { data: infer Data } ? Data : never;
