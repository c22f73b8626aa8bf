// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** All versions of a journey. */
public final class JourneyVersionList extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyVersionList> SHAPE = new Shape<>(JourneyVersionList::new, shape -> shape
            .field("data", Decoder.list(JourneyVersion.SHAPE)));

    private JourneyVersionList(Fields fields) {
        super(fields);
    }

    public List<JourneyVersion> getData() {
        return get("data");
    }
}
