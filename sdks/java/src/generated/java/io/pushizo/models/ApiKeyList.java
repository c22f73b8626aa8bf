// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** All API keys of an app. */
public final class ApiKeyList extends Model {
    /** For the SDK's own use. */
    public static final Shape<ApiKeyList> SHAPE = new Shape<>(ApiKeyList::new, shape -> shape
            .field("data", Decoder.list(ApiKey.SHAPE)));

    private ApiKeyList(Fields fields) {
        super(fields);
    }

    public List<ApiKey> getData() {
        return get("data");
    }
}
