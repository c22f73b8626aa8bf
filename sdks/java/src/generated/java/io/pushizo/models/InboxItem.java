// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.Map;

/** A message in a user's inbox, as it was rendered for them. */
public final class InboxItem extends Model {
    /** For the SDK's own use. */
    public static final Shape<InboxItem> SHAPE = new Shape<>(InboxItem::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("message_id", Decoder.STRING)
            .field("title", Decoder.STRING)
            .field("body", Decoder.STRING)
            .field("url", Decoder.STRING)
            .field("image_url", Decoder.STRING)
            .field("data", Decoder.map(Decoder.STRING))
            .field("read", Decoder.BOOLEAN)
            .field("read_at", Decoder.INSTANT)
            .field("archived_at", Decoder.INSTANT)
            .field("expires_at", Decoder.INSTANT)
            .field("created_at", Decoder.INSTANT));

    private InboxItem(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    /** May be null. */
    public String getMessageId() {
        return get("message_id");
    }

    /** May be null. */
    public String getTitle() {
        return get("title");
    }

    /** May be null. */
    public String getBody() {
        return get("body");
    }

    /** Opened on a click. May be null. */
    public String getUrl() {
        return get("url");
    }

    /** May be null. */
    public String getImageUrl() {
        return get("image_url");
    }

    /** The {@code data} of the message. */
    public Map<String, String> getData() {
        return get("data");
    }

    /** Whether it has been read. */
    public Boolean getRead() {
        return get("read");
    }

    /** May be null. */
    public Instant getReadAt() {
        return get("read_at");
    }

    /** May be null. */
    public Instant getArchivedAt() {
        return get("archived_at");
    }

    /** When it leaves the inbox. Null means never. May be null. */
    public Instant getExpiresAt() {
        return get("expires_at");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }
}
