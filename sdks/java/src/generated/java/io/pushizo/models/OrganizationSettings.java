// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** Policies of the organization. */
public final class OrganizationSettings extends Model {
    /** For the SDK's own use. */
    public static final Shape<OrganizationSettings> SHAPE = new Shape<>(OrganizationSettings::new, shape -> shape
            .field("mfaRequired", Decoder.BOOLEAN)
            .field("ipAllowlist", Decoder.list(Decoder.STRING))
            .field("retentionDays", Decoder.LONG)
            .field("sessionMaxHours", Decoder.LONG));

    private OrganizationSettings(Fields fields) {
        super(fields);
    }

    /** Whether members need a second factor to sign in. May be null. */
    public Boolean getMfaRequired() {
        return get("mfaRequired");
    }

    /** The addresses that members may sign in from. May be null. */
    public List<String> getIpAllowlist() {
        return get("ipAllowlist");
    }

    /** How long history is kept. May be null. */
    public Long getRetentionDays() {
        return get("retentionDays");
    }

    /** The longest life of a member's sign-in. May be null. */
    public Long getSessionMaxHours() {
        return get("sessionMaxHours");
    }
}
