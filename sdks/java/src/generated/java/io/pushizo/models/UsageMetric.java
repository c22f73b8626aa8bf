// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** One measure of usage. */
public final class UsageMetric extends Model {
    /** For the SDK's own use. */
    public static final Shape<UsageMetric> SHAPE = new Shape<>(UsageMetric::new, shape -> shape
            .field("metric", Decoder.STRING)
            .field("used", Decoder.LONG)
            .field("limit", Decoder.LONG)
            .field("percent", Decoder.DOUBLE)
            .field("hard", Decoder.BOOLEAN));

    private UsageMetric(Fields fields) {
        super(fields);
    }

    /** The name, as in the {@code details} of a quota error. */
    public String getMetric() {
        return get("metric");
    }

    public Long getUsed() {
        return get("used");
    }

    /** Null means no limit. May be null. */
    public Long getLimit() {
        return get("limit");
    }

    /** How much of the limit is used, from 0 to 100. May be null. */
    public Double getPercent() {
        return get("percent");
    }

    /** Whether requests are refused at the limit. */
    public Boolean getHard() {
        return get("hard");
    }
}
