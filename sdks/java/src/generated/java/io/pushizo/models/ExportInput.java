// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** What to export. */
public final class ExportInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<ExportInput> SHAPE = new Shape<>(ExportInput::new, shape -> shape
            .field("type", Decoder.text(ExportType::of))
            .field("filters", ExportFilters.SHAPE));

    private ExportInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public ExportType getType() {
        return get("type");
    }

    public ExportFilters getFilters() {
        return get("filters");
    }

    public static final class Builder extends Model.Builder<ExportInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** What the rows of an export are. Required. */
        public Builder type(ExportType type) {
            return set("type", type);
        }

        /** Narrows the rows of an export. */
        public Builder filters(ExportFilters filters) {
            return set("filters", filters);
        }
    }
}
