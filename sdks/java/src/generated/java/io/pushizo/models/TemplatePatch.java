// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/** Changes to a template. */
public final class TemplatePatch extends Model {
    /** For the SDK's own use. */
    public static final Shape<TemplatePatch> SHAPE = new Shape<>(TemplatePatch::new, shape -> shape
            .field("name", Decoder.STRING)
            .field("channel", Decoder.text(Channel::of))
            .field("tags", Decoder.list(Decoder.STRING))
            .field("content", Content.SHAPE));

    private TemplatePatch(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getName() {
        return get("name");
    }

    public Channel getChannel() {
        return get("channel");
    }

    public List<String> getTags() {
        return get("tags");
    }

    public Content getContent() {
        return get("content");
    }

    public static final class Builder extends Model.Builder<TemplatePatch, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        public Builder name(String name) {
            return set("name", name);
        }

        /** Null means that the template serves several channels. Null is sent as {@code null}. */
        public Builder channel(Channel channel) {
            return setNullable("channel", channel);
        }

        /** Your own labels for the template. */
        public Builder tags(List<String> tags) {
            return set("tags", tags);
        }

        public Builder addTag(String item) {
            return add("tags", item);
        }

        /** Replaces the content whole. */
        public Builder content(Content content) {
            return set("content", content);
        }
    }
}
