// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** The campaigns that use a segment. */
public final class SegmentCampaignList extends Model {
    /** For the SDK's own use. */
    public static final Shape<SegmentCampaignList> SHAPE = new Shape<>(SegmentCampaignList::new, shape -> shape
            .field("data", Decoder.list(SegmentCampaign.SHAPE)));

    private SegmentCampaignList(Fields fields) {
        super(fields);
    }

    public List<SegmentCampaign> getData() {
        return get("data");
    }
}
