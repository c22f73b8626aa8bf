import type { Model } from '../../core/contract.ts';
import { boolean, json, nullable, table, text, time } from '../../db/columns.ts';

/** A channel that was never set up has no row. */
export const channels = table(
  {
    id: text(),
    app_id: text(),
    channel: text<Model<'Channel'>>(),
    provider: text<Model<'Provider'>>(),
    status: text<Model<'ChannelStatus'>>(),
    config: json<Model<'ChannelSettings'>>(),
    /** Encrypted by the vault. */
    secrets: text(),
    has_secret: boolean(),
    has_hook: boolean(),
    last_error: nullable(text()),
    last_validated_at: nullable(time()),
    updated_at: time(),
  },
  { indexes: [{ on: ['app_id', 'channel'], unique: true }] },
);
