// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** How many users come back, week by week. */
public final class RetentionReport extends Model {
    /** For the SDK's own use. */
    public static final Shape<RetentionReport> SHAPE = new Shape<>(RetentionReport::new, shape -> shape
            .field("weeks", Decoder.INTEGER)
            .field("cohorts", Decoder.list(RetentionCohort.SHAPE))
            .field("average", Decoder.list(Decoder.DOUBLE)));

    private RetentionReport(Fields fields) {
        super(fields);
    }

    /** How many weeks the report covers. */
    public Integer getWeeks() {
        return get("weeks");
    }

    public List<RetentionCohort> getCohorts() {
        return get("cohorts");
    }

    /** The share active in each week, over all cohorts. */
    public List<Double> getAverage() {
        return get("average");
    }
}
