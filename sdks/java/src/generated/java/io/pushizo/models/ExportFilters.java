// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.Map;

/** Narrows the rows of an export. */
public final class ExportFilters extends Model {
    /** For the SDK's own use. */
    public static final Shape<ExportFilters> SHAPE = new Shape<>(ExportFilters::new, shape -> shape
            .field("from", Decoder.INSTANT)
            .field("to", Decoder.INSTANT)
            .field("name", Decoder.STRING)
            .field("status", Decoder.STRING)
            .field("channel", Decoder.text(Channel::of))
            .field("message_id", Decoder.STRING)
            .field("campaign_id", Decoder.STRING)
            .field("segment_id", Decoder.STRING));

    private ExportFilters(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** Only rows from this time on. May be null. */
    public Instant getFrom() {
        return get("from");
    }

    /** Only rows before this time. May be null. */
    public Instant getTo() {
        return get("to");
    }

    /** Only events with this name. May be null. */
    public String getName() {
        return get("name");
    }

    /** Only subscriptions or deliveries with this status. May be null. */
    public String getStatus() {
        return get("status");
    }

    /** A way to reach a user. May be null. */
    public Channel getChannel() {
        return get("channel");
    }

    /** May be null. */
    public String getMessageId() {
        return get("message_id");
    }

    /** May be null. */
    public String getCampaignId() {
        return get("campaign_id");
    }

    /** May be null. */
    public String getSegmentId() {
        return get("segment_id");
    }

    public static final class Builder extends Model.Builder<ExportFilters, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Only rows from this time on. */
        public Builder from(Instant from) {
            return set("from", from);
        }

        /** Only rows before this time. */
        public Builder to(Instant to) {
            return set("to", to);
        }

        /** Only events with this name. */
        public Builder name(String name) {
            return set("name", name);
        }

        /** Only subscriptions or deliveries with this status. */
        public Builder status(String status) {
            return set("status", status);
        }

        /** A way to reach a user. */
        public Builder channel(Channel channel) {
            return set("channel", channel);
        }

        public Builder messageId(String messageId) {
            return set("message_id", messageId);
        }

        public Builder campaignId(String campaignId) {
            return set("campaign_id", campaignId);
        }

        public Builder segmentId(String segmentId) {
            return set("segment_id", segmentId);
        }
    }
}
