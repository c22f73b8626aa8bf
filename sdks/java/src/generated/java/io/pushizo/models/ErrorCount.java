// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** How often deliveries failed for one reason. */
public final class ErrorCount extends Model {
    /** For the SDK's own use. */
    public static final Shape<ErrorCount> SHAPE = new Shape<>(ErrorCount::new, shape -> shape
            .field("code", Decoder.STRING)
            .field("count", Decoder.LONG));

    private ErrorCount(Fields fields) {
        super(fields);
    }

    /** The {@code error_code} of the deliveries. */
    public String getCode() {
        return get("code");
    }

    public Long getCount() {
        return get("count");
    }
}
