// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;

/** The data held about a user. */
public final class UserExport extends Model {
    /** For the SDK's own use. */
    public static final Shape<UserExport> SHAPE = new Shape<>(UserExport::new, shape -> shape
            .field("exported_at", Decoder.INSTANT)
            .field("user", UserDetail.SHAPE)
            .field("events", Decoder.list(UserEvent.SHAPE)));

    private UserExport(Fields fields) {
        super(fields);
    }

    public Instant getExportedAt() {
        return get("exported_at");
    }

    /** A user with their aliases and subscriptions. */
    public UserDetail getUser() {
        return get("user");
    }

    /** Their recent events. */
    public List<UserEvent> getEvents() {
        return get("events");
    }
}
