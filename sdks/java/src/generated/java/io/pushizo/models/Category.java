// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** A kind of message that users can opt in to or out of. */
public final class Category extends Model {
    /** For the SDK's own use. */
    public static final Shape<Category> SHAPE = new Shape<>(Category::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("app_id", Decoder.STRING)
            .field("key", Decoder.STRING)
            .field("name", Decoder.map(Decoder.STRING))
            .field("description", Decoder.map(Decoder.STRING))
            .field("channels", Decoder.list(Decoder.text(Channel::of)))
            .field("default_opted_in", Decoder.BOOLEAN)
            .field("position", Decoder.INTEGER)
            .field("opted_out_users", Decoder.LONG)
            .field("created_at", Decoder.INSTANT)
            .field("updated_at", Decoder.INSTANT));

    private Category(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getAppId() {
        return get("app_id");
    }

    /** Names the category in messages and preferences. */
    public String getKey() {
        return get("key");
    }

    /** The name that users see, by two-letter language code. */
    public Map<String, String> getName() {
        return get("name");
    }

    /** The explanation that users see, by two-letter language code. */
    public Map<String, String> getDescription() {
        return get("description");
    }

    /** The channels that it applies to. Null means all. May be null. */
    public List<Channel> getChannels() {
        return get("channels");
    }

    /** Whether a user who has made no choice gets its messages. */
    public Boolean getDefaultOptedIn() {
        return get("default_opted_in");
    }

    /** Its place in the list, lowest first. */
    public Integer getPosition() {
        return get("position");
    }

    /** How many users opted out of it. */
    public Long getOptedOutUsers() {
        return get("opted_out_users");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }

    public Instant getUpdatedAt() {
        return get("updated_at");
    }
}
