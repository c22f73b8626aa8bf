// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;

/** Saved content that messages can refer to by {@code template_id}. */
public final class Template extends Model {
    /** For the SDK's own use. */
    public static final Shape<Template> SHAPE = new Shape<>(Template::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("app_id", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("channel", Decoder.text(Channel::of))
            .field("current_version", Decoder.INTEGER)
            .field("tags", Decoder.list(Decoder.STRING))
            .field("content", Content.SHAPE)
            .field("created_by", Decoder.STRING)
            .field("created_at", Decoder.INSTANT)
            .field("updated_at", Decoder.INSTANT));

    private Template(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getAppId() {
        return get("app_id");
    }

    public String getName() {
        return get("name");
    }

    /** Null means that the template serves several channels. May be null. */
    public Channel getChannel() {
        return get("channel");
    }

    /** The number of the version that {@code content} holds. */
    public Integer getCurrentVersion() {
        return get("current_version");
    }

    /** Your own labels for the template. */
    public List<String> getTags() {
        return get("tags");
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

    public Instant getUpdatedAt() {
        return get("updated_at");
    }
}
