// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** Who asked for a message. */
public final class MessageRequester extends Model {
    /** For the SDK's own use. */
    public static final Shape<MessageRequester> SHAPE = new Shape<>(MessageRequester::new, shape -> shape
            .field("type", Decoder.text(MessageRequesterType::of))
            .field("id", Decoder.STRING));

    private MessageRequester(Fields fields) {
        super(fields);
    }

    /** The kind of caller that asked for a message. */
    public MessageRequesterType getType() {
        return get("type");
    }

    /** The id of the key or account. May be null. */
    public String getId() {
        return get("id");
    }
}
