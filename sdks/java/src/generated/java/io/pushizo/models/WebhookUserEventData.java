// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The facts of an event about a user. */
public final class WebhookUserEventData extends Model {
    /** For the SDK's own use. */
    public static final Shape<WebhookUserEventData> SHAPE = new Shape<>(WebhookUserEventData::new, shape -> shape
            .field("user", User.SHAPE));

    private WebhookUserEventData(Fields fields) {
        super(fields);
    }

    /** After a merge, the user that is gone, whose {@code merged_into} names the survivor. */
    public User getUser() {
        return get("user");
    }
}
