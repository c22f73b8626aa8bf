// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.params;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** The query of {@code organization.usage}. */
public final class OrganizationUsageParams extends Model {
    /** For the SDK's own use. */
    public static final Shape<OrganizationUsageParams> SHAPE = new Shape<>(OrganizationUsageParams::new, shape -> shape
            .field("days", Decoder.INTEGER));

    private OrganizationUsageParams(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Integer getDays() {
        return get("days");
    }

    public static final class Builder extends Model.Builder<OrganizationUsageParams, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** How many days {@code daily} covers. */
        public Builder days(Integer days) {
            return set("days", days);
        }
    }
}
