import type { Model } from '../../core/contract.ts';
import { nullable, real, table, text, time } from '../../db/columns.ts';

export const conversions = table(
  {
    id: text(),
    app_id: text(),
    user_id: nullable(text()),
    name: text(),
    value: real(),
    attribution: text<Model<'Attribution'>>(),
    message_id: nullable(text()),
    campaign_id: nullable(text()),
    occurred_at: time(),
    created_at: time(),
  },
  { indexes: [{ on: ['app_id', 'occurred_at', 'id'] }, { on: ['app_id', 'id'] }, { on: ['user_id'] }] },
);

/** The weeks, by their Monday, in which a user had a session. */
export const session_weeks = table({ user_id: text(), week: text() }, { primaryKey: ['user_id', 'week'] });
