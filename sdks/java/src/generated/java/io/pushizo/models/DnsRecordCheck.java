// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** One DNS record against what it should be. */
public final class DnsRecordCheck extends Model {
    /** For the SDK's own use. */
    public static final Shape<DnsRecordCheck> SHAPE = new Shape<>(DnsRecordCheck::new, shape -> shape
            .field("ok", Decoder.BOOLEAN)
            .field("record", Decoder.STRING)
            .field("expected", Decoder.STRING));

    private DnsRecordCheck(Fields fields) {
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
}
