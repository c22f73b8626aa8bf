// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The subscriptions gained and lost in a whole period. */
public final class SubscriptionsReportTotals extends Model {
    /** For the SDK's own use. */
    public static final Shape<SubscriptionsReportTotals> SHAPE = new Shape<>(SubscriptionsReportTotals::new, shape -> shape
            .field("active", Decoder.LONG)
            .field("new", Decoder.LONG)
            .field("unsubscribed", Decoder.LONG)
            .field("opt_outs", Decoder.LONG)
            .field("net", Decoder.LONG));

    private SubscriptionsReportTotals(Fields fields) {
        super(fields);
    }

    /** Subscriptions that can be sent to now. */
    public Long getActive() {
        return get("active");
    }

    /** Subscriptions made in the period. */
    public Long getNew() {
        return get("new");
    }

    /** Subscriptions that ended in the period. */
    public Long getUnsubscribed() {
        return get("unsubscribed");
    }

    /** The part of {@code unsubscribed} that users chose themselves. */
    public Long getOptOuts() {
        return get("opt_outs");
    }

    /** {@code new} less {@code unsubscribed}. */
    public Long getNet() {
        return get("net");
    }
}
