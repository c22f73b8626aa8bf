// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** All runs of a user. */
public final class JourneyUserRunList extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyUserRunList> SHAPE = new Shape<>(JourneyUserRunList::new, shape -> shape
            .field("data", Decoder.list(JourneyUserRun.SHAPE)));

    private JourneyUserRunList(Fields fields) {
        super(fields);
    }

    public List<JourneyUserRun> getData() {
        return get("data");
    }
}
