// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** All identity keys of an app. */
public final class IdentityKeyList extends Model {
    /** For the SDK's own use. */
    public static final Shape<IdentityKeyList> SHAPE = new Shape<>(IdentityKeyList::new, shape -> shape
            .field("data", Decoder.list(IdentityKey.SHAPE)));

    private IdentityKeyList(Fields fields) {
        super(fields);
    }

    public List<IdentityKey> getData() {
        return get("data");
    }
}
