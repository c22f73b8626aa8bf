// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** Every version of a template. */
public final class TemplateVersionList extends Model {
    /** For the SDK's own use. */
    public static final Shape<TemplateVersionList> SHAPE = new Shape<>(TemplateVersionList::new, shape -> shape
            .field("data", Decoder.list(TemplateVersion.SHAPE)));

    private TemplateVersionList(Fields fields) {
        super(fields);
    }

    public List<TemplateVersion> getData() {
        return get("data");
    }
}
