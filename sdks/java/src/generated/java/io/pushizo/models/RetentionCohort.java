// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** The users first seen in one week. */
public final class RetentionCohort extends Model {
    /** For the SDK's own use. */
    public static final Shape<RetentionCohort> SHAPE = new Shape<>(RetentionCohort::new, shape -> shape
            .field("week", Decoder.STRING)
            .field("users", Decoder.LONG)
            .field("retention", Decoder.list(Decoder.DOUBLE)));

    private RetentionCohort(Fields fields) {
        super(fields);
    }

    /** The Monday on which the week starts. */
    public String getWeek() {
        return get("week");
    }

    public Long getUsers() {
        return get("users");
    }

    /** The share active in each week, starting with the cohort's own. Weeks yet to come are null. */
    public List<Double> getRetention() {
        return get("retention");
    }
}
