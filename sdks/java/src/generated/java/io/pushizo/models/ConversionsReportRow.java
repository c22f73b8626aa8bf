// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The conversions of one day. */
public final class ConversionsReportRow extends Model {
    /** For the SDK's own use. */
    public static final Shape<ConversionsReportRow> SHAPE = new Shape<>(ConversionsReportRow::new, shape -> shape
            .field("date", Decoder.STRING)
            .field("conversions", Decoder.LONG)
            .field("revenue", Decoder.DOUBLE));

    private ConversionsReportRow(Fields fields) {
        super(fields);
    }

    public String getDate() {
        return get("date");
    }

    public Long getConversions() {
        return get("conversions");
    }

    /** The sum of the conversions' {@code value}. */
    public Double getRevenue() {
        return get("revenue");
    }
}
