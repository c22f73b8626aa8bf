// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** A rendered email. */
public final class TemplatePreviewEmail extends Model {
    /** For the SDK's own use. */
    public static final Shape<TemplatePreviewEmail> SHAPE = new Shape<>(TemplatePreviewEmail::new, shape -> shape
            .field("subject", Decoder.STRING)
            .field("preheader", Decoder.STRING)
            .field("html", Decoder.STRING)
            .field("text", Decoder.STRING));

    private TemplatePreviewEmail(Fields fields) {
        super(fields);
    }

    public String getSubject() {
        return get("subject");
    }

    /** The line that mail programs show after the subject. May be null. */
    public String getPreheader() {
        return get("preheader");
    }

    public String getHtml() {
        return get("html");
    }

    /** The body as plain text. */
    public String getText() {
        return get("text");
    }
}
