// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** Every channel of an app. */
public final class ChannelConfigList extends Model {
    /** For the SDK's own use. */
    public static final Shape<ChannelConfigList> SHAPE = new Shape<>(ChannelConfigList::new, shape -> shape
            .field("data", Decoder.list(ChannelConfig.SHAPE)));

    private ChannelConfigList(Fields fields) {
        super(fields);
    }

    public List<ChannelConfig> getData() {
        return get("data");
    }
}
