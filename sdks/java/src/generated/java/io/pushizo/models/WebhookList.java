// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** All webhooks of an app. */
public final class WebhookList extends Model {
    /** For the SDK's own use. */
    public static final Shape<WebhookList> SHAPE = new Shape<>(WebhookList::new, shape -> shape
            .field("data", Decoder.list(Webhook.SHAPE)));

    private WebhookList(Fields fields) {
        super(fields);
    }

    public List<Webhook> getData() {
        return get("data");
    }
}
