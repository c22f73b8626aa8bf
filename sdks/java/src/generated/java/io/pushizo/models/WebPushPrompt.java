// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/** How a site asks visitors to subscribe. */
public final class WebPushPrompt extends Model {
    /** For the SDK's own use. */
    public static final Shape<WebPushPrompt> SHAPE = new Shape<>(WebPushPrompt::new, shape -> shape
            .field("enabled", Decoder.BOOLEAN)
            .field("type", Decoder.text(WebPushPromptType::of))
            .field("delaySeconds", Decoder.INTEGER)
            .field("pageViews", Decoder.INTEGER)
            .field("scrollPercent", Decoder.INTEGER)
            .field("accentColor", Decoder.STRING)
            .field("collect", Decoder.text(WebPushPromptCollect::of))
            .field("texts", Decoder.map(WebPushPromptText.SHAPE))
            .field("categories", Decoder.list(WebPushPromptCategory.SHAPE)));

    private WebPushPrompt(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Boolean getEnabled() {
        return get("enabled");
    }

    /** The site's own slide-down, or the browser's dialog at once. */
    public WebPushPromptType getType() {
        return get("type");
    }

    /** Ask after this long on the page. May be null. */
    public Integer getDelaySeconds() {
        return get("delaySeconds");
    }

    /** Ask after this many pages. May be null. */
    public Integer getPageViews() {
        return get("pageViews");
    }

    /** Ask after scrolling this far. May be null. */
    public Integer getScrollPercent() {
        return get("scrollPercent");
    }

    /** A colour as {@code #RRGGBB}. May be null. */
    public String getAccentColor() {
        return get("accentColor");
    }

    /** What the prompt asks for. May be null. */
    public WebPushPromptCollect getCollect() {
        return get("collect");
    }

    /** The texts, by two-letter language code. May be null. */
    public Map<String, WebPushPromptText> getTexts() {
        return get("texts");
    }

    /** May be null. */
    public List<WebPushPromptCategory> getCategories() {
        return get("categories");
    }

    public static final class Builder extends Model.Builder<WebPushPrompt, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Required. */
        public Builder enabled(Boolean enabled) {
            return set("enabled", enabled);
        }

        /** The site's own slide-down, or the browser's dialog at once. Required. */
        public Builder type(WebPushPromptType type) {
            return set("type", type);
        }

        /** Ask after this long on the page. */
        public Builder delaySeconds(Integer delaySeconds) {
            return set("delaySeconds", delaySeconds);
        }

        /** Ask after this many pages. */
        public Builder pageViews(Integer pageViews) {
            return set("pageViews", pageViews);
        }

        /** Ask after scrolling this far. */
        public Builder scrollPercent(Integer scrollPercent) {
            return set("scrollPercent", scrollPercent);
        }

        /** A colour as {@code #RRGGBB}. */
        public Builder accentColor(String accentColor) {
            return set("accentColor", accentColor);
        }

        /** What the prompt asks for. */
        public Builder collect(WebPushPromptCollect collect) {
            return set("collect", collect);
        }

        /**
         * The texts, by two-letter language code. Order matters, and {@code Map.of} has none: prefer {@code
         * putText}.
         */
        public Builder texts(Map<String, WebPushPromptText> texts) {
            return set("texts", texts);
        }

        public Builder putText(String key, WebPushPromptText value) {
            return put("texts", key, value);
        }

        public Builder categories(List<WebPushPromptCategory> categories) {
            return set("categories", categories);
        }

        public Builder addCategory(WebPushPromptCategory item) {
            return add("categories", item);
        }
    }
}
