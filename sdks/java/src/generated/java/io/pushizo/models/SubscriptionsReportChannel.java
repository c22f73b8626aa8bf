// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The subscriptions gained and lost on one channel. */
public final class SubscriptionsReportChannel extends Model {
    /** For the SDK's own use. */
    public static final Shape<SubscriptionsReportChannel> SHAPE = new Shape<>(SubscriptionsReportChannel::new, shape -> shape
            .field("channel", Decoder.text(Channel::of))
            .field("active", Decoder.LONG)
            .field("new", Decoder.LONG)
            .field("unsubscribed", Decoder.LONG));

    private SubscriptionsReportChannel(Fields fields) {
        super(fields);
    }

    /** A way to reach a user. */
    public Channel getChannel() {
        return get("channel");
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
}
