// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** A rendered button. */
public final class TemplatePreviewButton extends Model {
    /** For the SDK's own use. */
    public static final Shape<TemplatePreviewButton> SHAPE = new Shape<>(TemplatePreviewButton::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("text", Decoder.STRING)
            .field("url", Decoder.STRING));

    private TemplatePreviewButton(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getText() {
        return get("text");
    }

    /** May be null. */
    public String getUrl() {
        return get("url");
    }
}
