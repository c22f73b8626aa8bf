// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** Another id of a user. */
public final class UserAlias extends Model {
    /** For the SDK's own use. */
    public static final Shape<UserAlias> SHAPE = new Shape<>(UserAlias::new, shape -> shape
            .field("label", Decoder.STRING)
            .field("value", Decoder.STRING));

    private UserAlias(Fields fields) {
        super(fields);
    }

    /** The kind of id. */
    public String getLabel() {
        return get("label");
    }

    /** The id. */
    public String getValue() {
        return get("value");
    }
}
