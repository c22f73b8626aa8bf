// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.params;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** The query of {@code journeys.stats}. */
public final class JourneysStatsParams extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneysStatsParams> SHAPE = new Shape<>(JourneysStatsParams::new, shape -> shape
            .field("version", Decoder.INTEGER)
            .field("all_versions", Decoder.BOOLEAN));

    private JourneysStatsParams(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Integer getVersion() {
        return get("version");
    }

    public Boolean getAllVersions() {
        return get("all_versions");
    }

    public static final class Builder extends Model.Builder<JourneysStatsParams, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The version to count. The default is the published one. */
        public Builder version(Integer version) {
            return set("version", version);
        }

        /** Adds up all versions. */
        public Builder allVersions(Boolean allVersions) {
            return set("all_versions", allVersions);
        }
    }
}
