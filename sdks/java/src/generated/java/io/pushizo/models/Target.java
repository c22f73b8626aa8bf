// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/**
 * Who gets a message. The selectors ({@code all}, segments, ids, aliases and addresses) are united; then {@code
 * filters}, {@code excluded_segments}, {@code channels} and {@code test_devices_only} narrow the result.
 */
public final class Target extends Model {
    /** For the SDK's own use. */
    public static final Shape<Target> SHAPE = new Shape<>(Target::new, shape -> shape
            .field("all", Decoder.BOOLEAN)
            .field("include_subscription_ids", Decoder.list(Decoder.STRING))
            .field("include_external_ids", Decoder.list(Decoder.STRING))
            .field("include_aliases", Decoder.map(Decoder.list(Decoder.STRING)))
            .field("included_segments", Decoder.list(Decoder.STRING))
            .field("excluded_segments", Decoder.list(Decoder.STRING))
            .field("filters", Filter.SHAPE)
            .field("channels", Decoder.list(Decoder.text(Channel::of)))
            .field("test_devices_only", Decoder.BOOLEAN)
            .field("email_to", Decoder.list(Decoder.STRING))
            .field("include_phone_numbers", Decoder.list(Decoder.STRING)));

    private Target(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** Selects everyone in the app. May be null. */
    public Boolean getAll() {
        return get("all");
    }

    /** Selects these subscriptions. May be null. */
    public List<String> getIncludeSubscriptionIds() {
        return get("include_subscription_ids");
    }

    /** Selects these users, by your own ids. May be null. */
    public List<String> getIncludeExternalIds() {
        return get("include_external_ids");
    }

    /** Selects users by alias: the values for each label, which may be {@code external_id}. May be null. */
    public Map<String, List<String>> getIncludeAliases() {
        return get("include_aliases");
    }

    /** Selects the members of these segments, by id or name. May be null. */
    public List<String> getIncludedSegments() {
        return get("included_segments");
    }

    /** Leaves out the members of these segments, by id or name. May be null. */
    public List<String> getExcludedSegments() {
        return get("excluded_segments");
    }

    /** Keeps only the users that match. Without a selector, it selects from everyone. May be null. */
    public Filter getFilters() {
        return get("filters");
    }

    /** Keeps only these channels. May be null. */
    public List<Channel> getChannels() {
        return get("channels");
    }

    /** Keeps only test devices. Without a selector, it selects all of them. May be null. */
    public Boolean getTestDevicesOnly() {
        return get("test_devices_only");
    }

    /** Selects these email addresses. An unknown one becomes a subscription. May be null. */
    public List<String> getEmailTo() {
        return get("email_to");
    }

    /** Selects these phone numbers. An unknown one becomes a subscription. May be null. */
    public List<String> getIncludePhoneNumbers() {
        return get("include_phone_numbers");
    }

    public static final class Builder extends Model.Builder<Target, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Selects everyone in the app. */
        public Builder all(Boolean all) {
            return set("all", all);
        }

        /** Selects these subscriptions. */
        public Builder includeSubscriptionIds(List<String> includeSubscriptionIds) {
            return set("include_subscription_ids", includeSubscriptionIds);
        }

        public Builder addIncludeSubscriptionId(String item) {
            return add("include_subscription_ids", item);
        }

        /** Selects these users, by your own ids. */
        public Builder includeExternalIds(List<String> includeExternalIds) {
            return set("include_external_ids", includeExternalIds);
        }

        public Builder addIncludeExternalId(String item) {
            return add("include_external_ids", item);
        }

        /** Selects users by alias: the values for each label, which may be {@code external_id}. */
        public Builder includeAliases(Map<String, List<String>> includeAliases) {
            return set("include_aliases", includeAliases);
        }

        public Builder putIncludeAlias(String key, List<String> value) {
            return put("include_aliases", key, value);
        }

        /** Selects the members of these segments, by id or name. */
        public Builder includedSegments(List<String> includedSegments) {
            return set("included_segments", includedSegments);
        }

        public Builder addIncludedSegment(String item) {
            return add("included_segments", item);
        }

        /** Leaves out the members of these segments, by id or name. */
        public Builder excludedSegments(List<String> excludedSegments) {
            return set("excluded_segments", excludedSegments);
        }

        public Builder addExcludedSegment(String item) {
            return add("excluded_segments", item);
        }

        /** Keeps only the users that match. Without a selector, it selects from everyone. */
        public Builder filters(Filter filters) {
            return set("filters", filters);
        }

        /** Keeps only these channels. */
        public Builder channels(List<Channel> channels) {
            return set("channels", channels);
        }

        public Builder addChannel(Channel item) {
            return add("channels", item);
        }

        /** Keeps only test devices. Without a selector, it selects all of them. */
        public Builder testDevicesOnly(Boolean testDevicesOnly) {
            return set("test_devices_only", testDevicesOnly);
        }

        /** Selects these email addresses. An unknown one becomes a subscription. */
        public Builder emailTo(List<String> emailTo) {
            return set("email_to", emailTo);
        }

        public Builder addToEmailTo(String item) {
            return add("email_to", item);
        }

        /** Selects these phone numbers. An unknown one becomes a subscription. */
        public Builder includePhoneNumbers(List<String> includePhoneNumbers) {
            return set("include_phone_numbers", includePhoneNumbers);
        }

        public Builder addIncludePhoneNumber(String item) {
            return add("include_phone_numbers", item);
        }
    }
}
