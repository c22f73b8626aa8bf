// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;

/** One audience, with its settings. */
public final class App extends Model {
    /** For the SDK's own use. */
    public static final Shape<App> SHAPE = new Shape<>(App::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("org_id", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("slug", Decoder.STRING)
            .field("default_language", Decoder.STRING)
            .field("timezone", Decoder.STRING)
            .field("icon_url", Decoder.STRING)
            .field("platform_flags", PlatformFlags.SHAPE)
            .field("settings", AppSettings.SHAPE)
            .field("status", Decoder.text(AccountStatus::of))
            .field("identity_verification_mode", Decoder.text(IdentityVerificationMode::of))
            .field("created_at", Decoder.INSTANT)
            .field("updated_at", Decoder.INSTANT));

    private App(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getOrgId() {
        return get("org_id");
    }

    public String getName() {
        return get("name");
    }

    public String getSlug() {
        return get("slug");
    }

    /** The language of users who have none. */
    public String getDefaultLanguage() {
        return get("default_language");
    }

    /** An IANA time zone, such as {@code Europe/Istanbul}. */
    public String getTimezone() {
        return get("timezone");
    }

    /** May be null. */
    public String getIconUrl() {
        return get("icon_url");
    }

    /** The platforms that an app uses. */
    public PlatformFlags getPlatformFlags() {
        return get("platform_flags");
    }

    /** How an app sends and how its clients behave. The field names are camelCase. */
    public AppSettings getSettings() {
        return get("settings");
    }

    /** Whether an organization or an app can be used. */
    public AccountStatus getStatus() {
        return get("status");
    }

    /** Which proof of a user clients may give: an {@code identity_hash}, an ES256 token, or either. */
    public IdentityVerificationMode getIdentityVerificationMode() {
        return get("identity_verification_mode");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }

    public Instant getUpdatedAt() {
        return get("updated_at");
    }
}
