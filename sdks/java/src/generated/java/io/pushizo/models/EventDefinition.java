// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.Map;

/** The settings and statistics of one event name. */
public final class EventDefinition extends Model {
    /** For the SDK's own use. */
    public static final Shape<EventDefinition> SHAPE = new Shape<>(EventDefinition::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("app_id", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("display_name", Decoder.STRING)
            .field("properties_schema", Decoder.map(Decoder.STRING))
            .field("is_conversion", Decoder.BOOLEAN)
            .field("outcome_unique", Decoder.BOOLEAN)
            .field("outcome_unattributed", Decoder.BOOLEAN)
            .field("first_seen_at", Decoder.INSTANT)
            .field("last_seen_at", Decoder.INSTANT)
            .field("count_30d", Decoder.LONG)
            .field("created_at", Decoder.INSTANT)
            .field("updated_at", Decoder.INSTANT));

    private EventDefinition(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getAppId() {
        return get("app_id");
    }

    public String getName() {
        return get("name");
    }

    /** Its name in reports. May be null. */
    public String getDisplayName() {
        return get("display_name");
    }

    /** The JSON type of each property that has been seen. */
    public Map<String, String> getPropertiesSchema() {
        return get("properties_schema");
    }

    /** Whether the event counts as a conversion. */
    public Boolean getIsConversion() {
        return get("is_conversion");
    }

    /** Counts at most one conversion for each user and message. */
    public Boolean getOutcomeUnique() {
        return get("outcome_unique");
    }

    /** Also counts conversions that follow no message. */
    public Boolean getOutcomeUnattributed() {
        return get("outcome_unattributed");
    }

    public Instant getFirstSeenAt() {
        return get("first_seen_at");
    }

    public Instant getLastSeenAt() {
        return get("last_seen_at");
    }

    /** The events in the last 30 days. */
    public Long getCount30d() {
        return get("count_30d");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }

    public Instant getUpdatedAt() {
        return get("updated_at");
    }
}
