// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** All apps. */
public final class AppList extends Model {
    /** For the SDK's own use. */
    public static final Shape<AppList> SHAPE = new Shape<>(AppList::new, shape -> shape
            .field("data", Decoder.list(App.SHAPE)));

    private AppList(Fields fields) {
        super(fields);
    }

    public List<App> getData() {
        return get("data");
    }
}
