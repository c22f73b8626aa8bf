// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** A new app. */
public final class AppInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<AppInput> SHAPE = new Shape<>(AppInput::new, shape -> shape
            .field("name", Decoder.STRING)
            .field("slug", Decoder.STRING)
            .field("platform_flags", PlatformFlags.SHAPE)
            .field("default_language", Decoder.STRING)
            .field("timezone", Decoder.STRING));

    private AppInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getName() {
        return get("name");
    }

    public String getSlug() {
        return get("slug");
    }

    public PlatformFlags getPlatformFlags() {
        return get("platform_flags");
    }

    public String getDefaultLanguage() {
        return get("default_language");
    }

    public String getTimezone() {
        return get("timezone");
    }

    public static final class Builder extends Model.Builder<AppInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Required. */
        public Builder name(String name) {
            return set("name", name);
        }

        /** Unique in the organization, and never changes. The default comes from the name. */
        public Builder slug(String slug) {
            return set("slug", slug);
        }

        /** The platforms that an app uses. */
        public Builder platformFlags(PlatformFlags platformFlags) {
            return set("platform_flags", platformFlags);
        }

        /** The language of users who have none. */
        public Builder defaultLanguage(String defaultLanguage) {
            return set("default_language", defaultLanguage);
        }

        /** An IANA time zone, such as {@code Europe/Istanbul}. */
        public Builder timezone(String timezone) {
            return set("timezone", timezone);
        }
    }
}
