// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** What to preview, and for whom. Every field may be left out. */
public final class TemplateRenderInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<TemplateRenderInput> SHAPE = new Shape<>(TemplateRenderInput::new, shape -> shape
            .field("channel", Decoder.text(Channel::of))
            .field("language", Decoder.STRING)
            .field("version", Decoder.INTEGER)
            .field("user", TemplateSampleUser.SHAPE)
            .field("custom_data", Decoder.map(Decoder.OBJECT))
            .field("content", Content.SHAPE));

    private TemplateRenderInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Channel getChannel() {
        return get("channel");
    }

    public String getLanguage() {
        return get("language");
    }

    public Integer getVersion() {
        return get("version");
    }

    public TemplateSampleUser getUser() {
        return get("user");
    }

    public Map<String, Object> getCustomData() {
        return get("custom_data");
    }

    public Content getContent() {
        return get("content");
    }

    public static final class Builder extends Model.Builder<TemplateRenderInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The default is {@code ios_push}. */
        public Builder channel(Channel channel) {
            return set("channel", channel);
        }

        /** The language of the sample user. */
        public Builder language(String language) {
            return set("language", language);
        }

        /** The default is the current version. */
        public Builder version(Integer version) {
            return set("version", version);
        }

        /** Sample data for a preview. No stored user is read. */
        public Builder user(TemplateSampleUser user) {
            return set("user", user);
        }

        /** Variables, read as <code>custom_data.&#60;key&#62;</code>. */
        public Builder customData(Map<String, ?> customData) {
            return set("custom_data", customData);
        }

        public Builder putCustomData(String key, Object value) {
            return put("custom_data", key, value);
        }

        /** Unsaved content to preview in place of the template's. */
        public Builder content(Content content) {
            return set("content", content);
        }
    }
}
