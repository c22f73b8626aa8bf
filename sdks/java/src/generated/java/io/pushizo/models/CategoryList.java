// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** The categories of an app. */
public final class CategoryList extends Model {
    /** For the SDK's own use. */
    public static final Shape<CategoryList> SHAPE = new Shape<>(CategoryList::new, shape -> shape
            .field("data", Decoder.list(Category.SHAPE)));

    private CategoryList(Fields fields) {
        super(fields);
    }

    public List<Category> getData() {
        return get("data");
    }
}
