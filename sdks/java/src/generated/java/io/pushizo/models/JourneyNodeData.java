// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** A node's settings. Its type decides which fields apply, and publishing checks that those it needs are there. */
public final class JourneyNodeData extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyNodeData> SHAPE = new Shape<>(JourneyNodeData::new, shape -> shape
            .field("label", Decoder.STRING)
            .field("trigger", JourneyTrigger.SHAPE)
            .field("content", Content.SHAPE)
            .field("template_id", Decoder.STRING)
            .field("category", Decoder.STRING)
            .field("in_app_message_id", Decoder.STRING)
            .field("wait", JourneyWait.SHAPE)
            .field("filter", Filter.SHAPE));

    private JourneyNodeData(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** A name to display, on any node. May be null. */
    public String getLabel() {
        return get("label");
    }

    /** For {@code trigger}. May be null. */
    public JourneyTrigger getTrigger() {
        return get("trigger");
    }

    /** What a send node sends. It overrides the template. May be null. */
    public Content getContent() {
        return get("content");
    }

    /** The template that supplies a send node's content. May be null. */
    public String getTemplateId() {
        return get("template_id");
    }

    /** The key of a send node's notification category. Users who opted out of it get nothing. May be null. */
    public String getCategory() {
        return get("category");
    }

    /** The message that {@code show_in_app} shows. May be null. */
    public String getInAppMessageId() {
        return get("in_app_message_id");
    }

    /** For {@code wait}. May be null. */
    public JourneyWait getWait() {
        return get("wait");
    }

    /** For {@code branch}: users who match leave by {@code yes}, the others by {@code no}. May be null. */
    public Filter getFilter() {
        return get("filter");
    }

    public static final class Builder extends Model.Builder<JourneyNodeData, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** A name to display, on any node. */
        public Builder label(String label) {
            return set("label", label);
        }

        /** For {@code trigger}. */
        public Builder trigger(JourneyTrigger trigger) {
            return set("trigger", trigger);
        }

        /** What a send node sends. It overrides the template. */
        public Builder content(Content content) {
            return set("content", content);
        }

        /** The template that supplies a send node's content. */
        public Builder templateId(String templateId) {
            return set("template_id", templateId);
        }

        /** The key of a send node's notification category. Users who opted out of it get nothing. */
        public Builder category(String category) {
            return set("category", category);
        }

        /** The message that {@code show_in_app} shows. */
        public Builder inAppMessageId(String inAppMessageId) {
            return set("in_app_message_id", inAppMessageId);
        }

        /** For {@code wait}. */
        public Builder wait(JourneyWait wait) {
            return set("wait", wait);
        }

        /** For {@code branch}: users who match leave by {@code yes}, the others by {@code no}. */
        public Builder filter(Filter filter) {
            return set("filter", filter);
        }
    }
}
