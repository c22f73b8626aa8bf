import { json, nullable, table, text, time } from '../../db/columns.ts';

export const inbox_items = table(
  {
    id: text(),
    app_id: text(),
    user_id: text(),
    message_id: nullable(text()),
    title: nullable(text()),
    body: nullable(text()),
    url: nullable(text()),
    image_url: nullable(text()),
    data: json<Record<string, string>>(),
    read_at: nullable(time()),
    archived_at: nullable(time()),
    expires_at: nullable(time()),
    created_at: time(),
  },
  { indexes: [{ on: ['user_id', 'message_id'], unique: true }, { on: ['app_id', 'id'] }] },
);
