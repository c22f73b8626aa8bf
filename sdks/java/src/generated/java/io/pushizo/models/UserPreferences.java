// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** A user's preferences, with the categories that they refer to. */
public final class UserPreferences extends Model {
    /** For the SDK's own use. */
    public static final Shape<UserPreferences> SHAPE = new Shape<>(UserPreferences::new, shape -> shape
            .field("user_id", Decoder.STRING)
            .field("data", Decoder.list(Preference.SHAPE))
            .field("categories", Decoder.list(Category.SHAPE)));

    private UserPreferences(Fields fields) {
        super(fields);
    }

    public String getUserId() {
        return get("user_id");
    }

    public List<Preference> getData() {
        return get("data");
    }

    public List<Category> getCategories() {
        return get("categories");
    }
}
