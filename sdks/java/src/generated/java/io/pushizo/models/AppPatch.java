// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** Changes to an app. */
public final class AppPatch extends Model {
    /** For the SDK's own use. */
    public static final Shape<AppPatch> SHAPE = new Shape<>(AppPatch::new, shape -> shape
            .field("name", Decoder.STRING)
            .field("platform_flags", PlatformFlags.SHAPE)
            .field("icon_url", Decoder.STRING)
            .field("default_language", Decoder.STRING)
            .field("timezone", Decoder.STRING)
            .field("settings", AppSettings.SHAPE)
            .field("identity_verification_mode", Decoder.text(IdentityVerificationMode::of)));

    private AppPatch(Fields fields) {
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

    public PlatformFlags getPlatformFlags() {
        return get("platform_flags");
    }

    public String getIconUrl() {
        return get("icon_url");
    }

    public String getDefaultLanguage() {
        return get("default_language");
    }

    public String getTimezone() {
        return get("timezone");
    }

    public AppSettings getSettings() {
        return get("settings");
    }

    public IdentityVerificationMode getIdentityVerificationMode() {
        return get("identity_verification_mode");
    }

    public static final class Builder extends Model.Builder<AppPatch, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        public Builder name(String name) {
            return set("name", name);
        }

        /** The platforms that an app uses. */
        public Builder platformFlags(PlatformFlags platformFlags) {
            return set("platform_flags", platformFlags);
        }

        /** Null is sent as {@code null}. */
        public Builder iconUrl(String iconUrl) {
            return setNullable("icon_url", iconUrl);
        }

        public Builder defaultLanguage(String defaultLanguage) {
            return set("default_language", defaultLanguage);
        }

        /** An IANA time zone, such as {@code Europe/Istanbul}. */
        public Builder timezone(String timezone) {
            return set("timezone", timezone);
        }

        /** How an app sends and how its clients behave. The field names are camelCase. */
        public Builder settings(AppSettings settings) {
            return set("settings", settings);
        }

        /** Which proof of a user clients may give: an {@code identity_hash}, an ES256 token, or either. */
        public Builder identityVerificationMode(IdentityVerificationMode identityVerificationMode) {
            return set("identity_verification_mode", identityVerificationMode);
        }
    }
}
