// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The health of one channel. */
public final class OverviewChannel extends Model {
    /** For the SDK's own use. */
    public static final Shape<OverviewChannel> SHAPE = new Shape<>(OverviewChannel::new, shape -> shape
            .field("channel", Decoder.text(Channel::of))
            .field("provider", Decoder.text(Provider::of))
            .field("status", Decoder.text(ChannelStatus::of))
            .field("last_error", Decoder.STRING)
            .field("active_subscriptions", Decoder.LONG));

    private OverviewChannel(Fields fields) {
        super(fields);
    }

    /** A way to reach a user. */
    public Channel getChannel() {
        return get("channel");
    }

    /** Null until the channel is configured. May be null. */
    public Provider getProvider() {
        return get("provider");
    }

    /** Whether a channel has a provider that works. */
    public ChannelStatus getStatus() {
        return get("status");
    }

    /** The provider's latest complaint. May be null. */
    public String getLastError() {
        return get("last_error");
    }

    /** Subscriptions that can be sent to now. */
    public Long getActiveSubscriptions() {
        return get("active_subscriptions");
    }
}
