// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** Conversions by how a message led to them. */
public final class ConversionsReportTotals extends Model {
    /** For the SDK's own use. */
    public static final Shape<ConversionsReportTotals> SHAPE = new Shape<>(ConversionsReportTotals::new, shape -> shape
            .field("conversions", Decoder.LONG)
            .field("direct", Decoder.LONG)
            .field("influenced", Decoder.LONG)
            .field("unattributed", Decoder.LONG)
            .field("revenue", Decoder.DOUBLE));

    private ConversionsReportTotals(Fields fields) {
        super(fields);
    }

    public Long getConversions() {
        return get("conversions");
    }

    /** Conversions after an open or a click. */
    public Long getDirect() {
        return get("direct");
    }

    /** Conversions after a message that arrived but was not opened. */
    public Long getInfluenced() {
        return get("influenced");
    }

    /** Conversions that no message gets the credit for. */
    public Long getUnattributed() {
        return get("unattributed");
    }

    /** The sum of the conversions' {@code value}. */
    public Double getRevenue() {
        return get("revenue");
    }
}
