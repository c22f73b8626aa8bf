// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The answer of an operation that has nothing to report. */
public final class Ok extends Model {
    /** For the SDK's own use. */
    public static final Shape<Ok> SHAPE = new Shape<>(Ok::new, shape -> shape
            .field("ok", Decoder.BOOLEAN));

    private Ok(Fields fields) {
        super(fields);
    }

    /** Always true. */
    public Boolean getOk() {
        return get("ok");
    }
}
