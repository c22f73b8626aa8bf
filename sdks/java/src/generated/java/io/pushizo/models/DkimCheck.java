// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The DKIM record against what it should be. */
public final class DkimCheck extends Model {
    /** For the SDK's own use. */
    public static final Shape<DkimCheck> SHAPE = new Shape<>(DkimCheck::new, shape -> shape
            .field("ok", Decoder.BOOLEAN)
            .field("record", Decoder.STRING)
            .field("expected", Decoder.STRING)
            .field("selector", Decoder.STRING));

    private DkimCheck(Fields fields) {
        super(fields);
    }

    public Boolean getOk() {
        return get("ok");
    }

    /** What was found. May be null. */
    public String getRecord() {
        return get("record");
    }

    public String getExpected() {
        return get("expected");
    }

    public String getSelector() {
        return get("selector");
    }
}
