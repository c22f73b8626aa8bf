// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;

/** The owner of apps, keys and a plan. */
public final class Organization extends Model {
    /** For the SDK's own use. */
    public static final Shape<Organization> SHAPE = new Shape<>(Organization::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("slug", Decoder.STRING)
            .field("plan_code", Decoder.STRING)
            .field("status", Decoder.text(AccountStatus::of))
            .field("settings", OrganizationSettings.SHAPE)
            .field("created_at", Decoder.INSTANT));

    private Organization(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getName() {
        return get("name");
    }

    public String getSlug() {
        return get("slug");
    }

    /** The plan, such as {@code free} or {@code enterprise}. */
    public String getPlanCode() {
        return get("plan_code");
    }

    /** Whether an organization or an app can be used. */
    public AccountStatus getStatus() {
        return get("status");
    }

    /** Policies of the organization. */
    public OrganizationSettings getSettings() {
        return get("settings");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }
}
