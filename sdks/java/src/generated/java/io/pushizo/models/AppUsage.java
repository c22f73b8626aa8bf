// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** One app's share of the usage. */
public final class AppUsage extends Model {
    /** For the SDK's own use. */
    public static final Shape<AppUsage> SHAPE = new Shape<>(AppUsage::new, shape -> shape
            .field("app_id", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("messages_sent", Decoder.LONG)
            .field("active_subscriptions", Decoder.LONG)
            .field("mau", Decoder.LONG));

    private AppUsage(Fields fields) {
        super(fields);
    }

    public String getAppId() {
        return get("app_id");
    }

    public String getName() {
        return get("name");
    }

    public Long getMessagesSent() {
        return get("messages_sent");
    }

    public Long getActiveSubscriptions() {
        return get("active_subscriptions");
    }

    /** Users who were active in the last 30 days. */
    public Long getMau() {
        return get("mau");
    }
}
