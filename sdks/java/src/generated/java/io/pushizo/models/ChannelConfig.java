// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;

/** How one channel is set up. */
public final class ChannelConfig extends Model {
    /** For the SDK's own use. */
    public static final Shape<ChannelConfig> SHAPE = new Shape<>(ChannelConfig::new, shape -> shape
            .field("channel", Decoder.text(Channel::of))
            .field("provider", Decoder.text(Provider::of))
            .field("status", Decoder.text(ChannelStatus::of))
            .field("config", ChannelSettings.SHAPE)
            .field("has_secret", Decoder.BOOLEAN)
            .field("has_hook", Decoder.BOOLEAN)
            .field("last_error", Decoder.STRING)
            .field("suspended_reason", Decoder.STRING)
            .field("dns_check", DnsCheck.SHAPE)
            .field("last_validated_at", Decoder.INSTANT)
            .field("updated_at", Decoder.INSTANT));

    private ChannelConfig(Fields fields) {
        super(fields);
    }

    /** A way to reach a user. */
    public Channel getChannel() {
        return get("channel");
    }

    /** May be null. */
    public Provider getProvider() {
        return get("provider");
    }

    /** Whether a channel has a provider that works. */
    public ChannelStatus getStatus() {
        return get("status");
    }

    /** A provider's settings without its secrets. Which fields are present depends on the provider. */
    public ChannelSettings getConfig() {
        return get("config");
    }

    /** Whether a credential is stored. */
    public Boolean getHasSecret() {
        return get("has_secret");
    }

    /** Whether a secret for the provider's callbacks is stored. */
    public Boolean getHasHook() {
        return get("has_hook");
    }

    /** May be null. */
    public String getLastError() {
        return get("last_error");
    }

    /** May be null. */
    public String getSuspendedReason() {
        return get("suspended_reason");
    }

    /** May be null. */
    public DnsCheck getDnsCheck() {
        return get("dns_check");
    }

    /** May be null. */
    public Instant getLastValidatedAt() {
        return get("last_validated_at");
    }

    /** May be null. */
    public Instant getUpdatedAt() {
        return get("updated_at");
    }
}
