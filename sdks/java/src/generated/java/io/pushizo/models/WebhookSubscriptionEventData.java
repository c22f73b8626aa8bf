// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The facts of an event about a subscription. */
public final class WebhookSubscriptionEventData extends Model {
    /** For the SDK's own use. */
    public static final Shape<WebhookSubscriptionEventData> SHAPE = new Shape<>(WebhookSubscriptionEventData::new, shape -> shape
            .field("subscription", Subscription.SHAPE));

    private WebhookSubscriptionEventData(Fields fields) {
        super(fields);
    }

    /** One place at which a user is reached on one channel. */
    public Subscription getSubscription() {
        return get("subscription");
    }
}
