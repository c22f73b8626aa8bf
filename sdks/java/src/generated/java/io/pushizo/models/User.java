// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** A person that you send to. */
public final class User extends Model {
    /** For the SDK's own use. */
    public static final Shape<User> SHAPE = new Shape<>(User::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("app_id", Decoder.STRING)
            .field("external_id", Decoder.STRING)
            .field("properties", Decoder.map(Decoder.OBJECT))
            .field("tags", Decoder.map(Decoder.STRING))
            .field("first_seen_at", Decoder.INSTANT)
            .field("last_active_at", Decoder.INSTANT)
            .field("session_count", Decoder.LONG)
            .field("usage_seconds", Decoder.LONG)
            .field("merged_into", Decoder.STRING)
            .field("created_at", Decoder.INSTANT)
            .field("updated_at", Decoder.INSTANT)
            .field("subscription_count", Decoder.LONG)
            .field("channels", Decoder.list(Decoder.text(Channel::of))));

    private User(Fields fields) {
        super(fields);
    }

    /** The user's own id, which has the label {@code hs_id}. */
    public String getId() {
        return get("id");
    }

    public String getAppId() {
        return get("app_id");
    }

    /** Your own id for the user. Null while they are anonymous. May be null. */
    public String getExternalId() {
        return get("external_id");
    }

    /** Any JSON values by key. */
    public Map<String, Object> getProperties() {
        return get("properties");
    }

    /** Short texts by key, for targeting and templates. */
    public Map<String, String> getTags() {
        return get("tags");
    }

    public Instant getFirstSeenAt() {
        return get("first_seen_at");
    }

    public Instant getLastActiveAt() {
        return get("last_active_at");
    }

    /** How many sessions they have had. */
    public Long getSessionCount() {
        return get("session_count");
    }

    /** The total length of their sessions. */
    public Long getUsageSeconds() {
        return get("usage_seconds");
    }

    /** The id of the user that this one became part of. May be null. */
    public String getMergedInto() {
        return get("merged_into");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }

    public Instant getUpdatedAt() {
        return get("updated_at");
    }

    public Long getSubscriptionCount() {
        return get("subscription_count");
    }

    /** The channels of their subscriptions. */
    public List<Channel> getChannels() {
        return get("channels");
    }
}
