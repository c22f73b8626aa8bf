// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** What an import has done so far. */
public final class ImportStats extends Model {
    /** For the SDK's own use. */
    public static final Shape<ImportStats> SHAPE = new Shape<>(ImportStats::new, shape -> shape
            .field("processed", Decoder.LONG)
            .field("created_users", Decoder.LONG)
            .field("updated_users", Decoder.LONG)
            .field("created_subscriptions", Decoder.LONG)
            .field("skipped", Decoder.LONG)
            .field("errors", Decoder.LONG));

    private ImportStats(Fields fields) {
        super(fields);
    }

    /** May be null. */
    public Long getProcessed() {
        return get("processed");
    }

    /** May be null. */
    public Long getCreatedUsers() {
        return get("created_users");
    }

    /** May be null. */
    public Long getUpdatedUsers() {
        return get("updated_users");
    }

    /** May be null. */
    public Long getCreatedSubscriptions() {
        return get("created_subscriptions");
    }

    /** May be null. */
    public Long getSkipped() {
        return get("skipped");
    }

    /** May be null. */
    public Long getErrors() {
        return get("errors");
    }
}
