import type { Model } from '../../core/contract.ts';
import { boolean, integer, json, nullable, table, text, time } from '../../db/columns.ts';

export const campaigns = table(
  {
    id: text(),
    app_id: text(),
    /** Whether a test key sent or scheduled it. */
    test: boolean(),
    name: text(),
    type: text<Model<'CampaignType'>>(),
    status: text<Model<'CampaignStatus'>>(),
    labels: json<string[]>(),
    category: nullable(text()),
    audience: json<Model<'CampaignAudience'>>(),
    content: json<Model<'Content'>>(),
    template_id: nullable(text()),
    template_version: nullable(integer()),
    delivery: json<Model<'CampaignDeliveryOptions'>>(),
    recurrence: nullable(json<Model<'CampaignRecurrence'>>()),
    approval: json<Omit<Model<'CampaignApproval'>, 'required'>>(),
    ab_test: json<Model<'CampaignAbTest'>>(),
    variants: json<Model<'CampaignVariant'>[]>(),
    run_count: integer(),
    /** The message of the run that is under way. */
    message_id: nullable(text()),
    /** The message that began the A/B test. */
    test_message_id: nullable(text()),
    estimated_recipients: nullable(integer()),
    error: nullable(text()),
    created_by: nullable(text()),
    send_at: nullable(time()),
    next_run_at: nullable(time()),
    last_run_at: nullable(time()),
    started_at: nullable(time()),
    completed_at: nullable(time()),
    created_at: time(),
    updated_at: time(),
  },
  { indexes: [{ on: ['app_id', 'id'] }, { on: ['app_id', 'message_id'], where: 'message_id is not null' }] },
);
