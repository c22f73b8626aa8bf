// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.RequestOptions;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Operations;
import io.pushizo.models.Channel;
import io.pushizo.models.ChannelConfig;
import io.pushizo.models.ChannelConfigList;
import io.pushizo.models.ChannelInput;
import io.pushizo.models.ChannelValidation;

/** The provider and credentials of each channel. */
public final class ChannelsResource {
    private final Caller caller;

    ChannelsResource(Caller caller) {
        this.caller = caller;
    }

    /**
     * List channels.
     *
     * <p>Gives one entry for each channel, set up or not. Secrets are never returned.
     */
    public ChannelConfigList list() {
        return list(RequestOptions.none());
    }

    /**
     * List channels.
     *
     * <p>Gives one entry for each channel, set up or not. Secrets are never returned.
     */
    public ChannelConfigList list(RequestOptions options) {
        return caller.prepare(Operations.CHANNELS_LIST, options).fetch(ChannelConfigList.SHAPE);
    }

    /**
     * Set up a channel.
     *
     * <p>Replaces the settings of the channel. While the provider stays the same, a secret that is left out is
     * kept.
     */
    public ChannelConfig upsert(Channel channel, ChannelInput body) {
        return upsert(channel, body, RequestOptions.none());
    }

    /**
     * Set up a channel.
     *
     * <p>Replaces the settings of the channel. While the provider stays the same, a secret that is left out is
     * kept.
     *
     * @param channel The channel.
     */
    public ChannelConfig upsert(Channel channel, ChannelInput body, RequestOptions options) {
        return caller.prepare(Operations.CHANNELS_UPSERT, options).path(channel).body(body).fetch(ChannelConfig.SHAPE);
    }

    /**
     * Validate a channel.
     *
     * <p>Credentials that fail are a 200 with {@code ok: false}. The reference server checks only what it can
     * without contacting the provider.
     */
    public ChannelValidation validate(Channel channel) {
        return validate(channel, RequestOptions.none());
    }

    /**
     * Validate a channel.
     *
     * <p>Credentials that fail are a 200 with {@code ok: false}. The reference server checks only what it can
     * without contacting the provider.
     *
     * @param channel The channel.
     */
    public ChannelValidation validate(Channel channel, RequestOptions options) {
        return caller.prepare(Operations.CHANNELS_VALIDATE, options).path(channel).fetch(ChannelValidation.SHAPE);
    }
}
