// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;

/** The content of a template at one time. */
public final class TemplateVersion extends Model {
    /** For the SDK's own use. */
    public static final Shape<TemplateVersion> SHAPE = new Shape<>(TemplateVersion::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("version", Decoder.INTEGER)
            .field("content", Content.SHAPE)
            .field("created_by", Decoder.STRING)
            .field("created_at", Decoder.INSTANT));

    private TemplateVersion(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    /** Counts up from 1. */
    public Integer getVersion() {
        return get("version");
    }

    /**
     * What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient, and so may
     * links after their scheme.
     */
    public Content getContent() {
        return get("content");
    }

    /** The member or key that made it. May be null. */
    public String getCreatedBy() {
        return get("created_by");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }
}
