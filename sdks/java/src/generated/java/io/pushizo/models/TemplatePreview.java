// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/** A template as one recipient would get it. */
public final class TemplatePreview extends Model {
    /** For the SDK's own use. */
    public static final Shape<TemplatePreview> SHAPE = new Shape<>(TemplatePreview::new, shape -> shape
            .field("channel", Decoder.text(Channel::of))
            .field("language", Decoder.STRING)
            .field("title", Decoder.STRING)
            .field("subtitle", Decoder.STRING)
            .field("body", Decoder.STRING)
            .field("url", Decoder.STRING)
            .field("image_url", Decoder.STRING)
            .field("icon_url", Decoder.STRING)
            .field("buttons", Decoder.list(TemplatePreviewButton.SHAPE))
            .field("data", Decoder.map(Decoder.STRING))
            .field("warnings", Decoder.list(Decoder.STRING))
            .field("email", TemplatePreviewEmail.SHAPE)
            .field("sms", TemplatePreviewSms.SHAPE));

    private TemplatePreview(Fields fields) {
        super(fields);
    }

    /** A way to reach a user. */
    public Channel getChannel() {
        return get("channel");
    }

    /** The language that the texts were picked for. */
    public String getLanguage() {
        return get("language");
    }

    /** May be null. */
    public String getTitle() {
        return get("title");
    }

    /** May be null. */
    public String getSubtitle() {
        return get("subtitle");
    }

    /** May be null. */
    public String getBody() {
        return get("body");
    }

    /** What a tap opens. May be null. */
    public String getUrl() {
        return get("url");
    }

    /** May be null. */
    public String getImageUrl() {
        return get("image_url");
    }

    /** May be null. */
    public String getIconUrl() {
        return get("icon_url");
    }

    public List<TemplatePreviewButton> getButtons() {
        return get("buttons");
    }

    /** The values that the app would get. */
    public Map<String, String> getData() {
        return get("data");
    }

    /** Things to check before sending, in English. */
    public List<String> getWarnings() {
        return get("warnings");
    }

    /** Filled only for the {@code email} channel. May be null. */
    public TemplatePreviewEmail getEmail() {
        return get("email");
    }

    /** Filled only for the {@code sms} channel. May be null. */
    public TemplatePreviewSms getSms() {
        return get("sms");
    }
}
