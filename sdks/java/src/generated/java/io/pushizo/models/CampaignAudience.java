// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/**
 * Who gets a campaign. {@code all} and {@code segments} select; the other fields narrow, and {@code filters} alone
 * selects from everyone.
 */
public final class CampaignAudience extends Model {
    /** For the SDK's own use. */
    public static final Shape<CampaignAudience> SHAPE = new Shape<>(CampaignAudience::new, shape -> shape
            .field("all", Decoder.BOOLEAN)
            .field("segments", Decoder.list(Decoder.STRING))
            .field("exclude_segments", Decoder.list(Decoder.STRING))
            .field("filters", Filter.SHAPE)
            .field("channels", Decoder.list(Decoder.text(Channel::of)))
            .field("test_devices_only", Decoder.BOOLEAN));

    private CampaignAudience(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** Selects every subscribed user. May be null. */
    public Boolean getAll() {
        return get("all");
    }

    /** Ids of the segments to include. May be null. */
    public List<String> getSegments() {
        return get("segments");
    }

    /** Ids of the segments to leave out. May be null. */
    public List<String> getExcludeSegments() {
        return get("exclude_segments");
    }

    /** Conditions that a user must meet. May be null. */
    public Filter getFilters() {
        return get("filters");
    }

    /** Only these channels. May be null. */
    public List<Channel> getChannels() {
        return get("channels");
    }

    /** Only subscriptions that are marked as test devices. May be null. */
    public Boolean getTestDevicesOnly() {
        return get("test_devices_only");
    }

    public static final class Builder extends Model.Builder<CampaignAudience, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Selects every subscribed user. */
        public Builder all(Boolean all) {
            return set("all", all);
        }

        /** Ids of the segments to include. */
        public Builder segments(List<String> segments) {
            return set("segments", segments);
        }

        public Builder addSegment(String item) {
            return add("segments", item);
        }

        /** Ids of the segments to leave out. */
        public Builder excludeSegments(List<String> excludeSegments) {
            return set("exclude_segments", excludeSegments);
        }

        public Builder addExcludeSegment(String item) {
            return add("exclude_segments", item);
        }

        /** Conditions that a user must meet. */
        public Builder filters(Filter filters) {
            return set("filters", filters);
        }

        /** Only these channels. */
        public Builder channels(List<Channel> channels) {
            return set("channels", channels);
        }

        public Builder addChannel(Channel item) {
            return add("channels", item);
        }

        /** Only subscriptions that are marked as test devices. */
        public Builder testDevicesOnly(Boolean testDevicesOnly) {
            return set("test_devices_only", testDevicesOnly);
        }
    }
}
