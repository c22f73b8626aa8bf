// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.Map;

/** A repeating schedule. */
public final class CampaignRecurrence extends Model {
    /** For the SDK's own use. */
    public static final Shape<CampaignRecurrence> SHAPE = new Shape<>(CampaignRecurrence::new, shape -> shape
            .field("cron", Decoder.STRING)
            .field("until", Decoder.INSTANT)
            .field("timezone", Decoder.STRING));

    private CampaignRecurrence(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** A cron expression of five fields, such as {@code 0 9 * * 1}. */
    public String getCron() {
        return get("cron");
    }

    /** No run starts after this time. Null means no end. May be null. */
    public Instant getUntil() {
        return get("until");
    }

    /** The IANA time zone of {@code cron}. The default is the app's. May be null. */
    public String getTimezone() {
        return get("timezone");
    }

    public static final class Builder extends Model.Builder<CampaignRecurrence, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** A cron expression of five fields, such as {@code 0 9 * * 1}. Required. */
        public Builder cron(String cron) {
            return set("cron", cron);
        }

        /** No run starts after this time. Null means no end. Null is sent as {@code null}. */
        public Builder until(Instant until) {
            return setNullable("until", until);
        }

        /** The IANA time zone of {@code cron}. The default is the app's. */
        public Builder timezone(String timezone) {
            return set("timezone", timezone);
        }
    }
}
