// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/** How the browser client behaves. */
public final class WebPushSettings extends Model {
    /** For the SDK's own use. */
    public static final Shape<WebPushSettings> SHAPE = new Shape<>(WebPushSettings::new, shape -> shape
            .field("serviceWorkerPath", Decoder.STRING)
            .field("serviceWorkerScope", Decoder.STRING)
            .field("prompt", WebPushPrompt.SHAPE)
            .field("welcomeNotification", WelcomeNotification.SHAPE)
            .field("clickBehavior", ClickBehavior.SHAPE)
            .field("customLink", CustomLink.SHAPE)
            .field("promptBackoffDays", Decoder.list(Decoder.INTEGER)));

    private WebPushSettings(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** May be null. */
    public String getServiceWorkerPath() {
        return get("serviceWorkerPath");
    }

    /** May be null. */
    public String getServiceWorkerScope() {
        return get("serviceWorkerScope");
    }

    /** How a site asks visitors to subscribe. May be null. */
    public WebPushPrompt getPrompt() {
        return get("prompt");
    }

    /** What a browser shows right after subscribing. May be null. */
    public WelcomeNotification getWelcomeNotification() {
        return get("welcomeNotification");
    }

    /** What a click does when a tab of the site is already open. May be null. */
    public ClickBehavior getClickBehavior() {
        return get("clickBehavior");
    }

    /** A subscribe control inside the page. May be null. */
    public CustomLink getCustomLink() {
        return get("customLink");
    }

    /** Days to wait before asking again, after each refusal in turn. May be null. */
    public List<Integer> getPromptBackoffDays() {
        return get("promptBackoffDays");
    }

    public static final class Builder extends Model.Builder<WebPushSettings, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        public Builder serviceWorkerPath(String serviceWorkerPath) {
            return set("serviceWorkerPath", serviceWorkerPath);
        }

        public Builder serviceWorkerScope(String serviceWorkerScope) {
            return set("serviceWorkerScope", serviceWorkerScope);
        }

        /** How a site asks visitors to subscribe. */
        public Builder prompt(WebPushPrompt prompt) {
            return set("prompt", prompt);
        }

        /** What a browser shows right after subscribing. */
        public Builder welcomeNotification(WelcomeNotification welcomeNotification) {
            return set("welcomeNotification", welcomeNotification);
        }

        /** What a click does when a tab of the site is already open. */
        public Builder clickBehavior(ClickBehavior clickBehavior) {
            return set("clickBehavior", clickBehavior);
        }

        /** A subscribe control inside the page. */
        public Builder customLink(CustomLink customLink) {
            return set("customLink", customLink);
        }

        /** Days to wait before asking again, after each refusal in turn. */
        public Builder promptBackoffDays(List<Integer> promptBackoffDays) {
            return set("promptBackoffDays", promptBackoffDays);
        }

        public Builder addPromptBackoffDay(Integer item) {
            return add("promptBackoffDays", item);
        }
    }
}
