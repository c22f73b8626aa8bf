// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** A rendered SMS and its size. */
public final class TemplatePreviewSms extends Model {
    /** For the SDK's own use. */
    public static final Shape<TemplatePreviewSms> SHAPE = new Shape<>(TemplatePreviewSms::new, shape -> shape
            .field("body", Decoder.STRING)
            .field("encoding", Decoder.text(SmsEncoding::of))
            .field("characters", Decoder.LONG)
            .field("segments", Decoder.LONG)
            .field("per_segment", Decoder.LONG)
            .field("non_gsm_characters", Decoder.list(Decoder.STRING))
            .field("turkish_characters", Decoder.list(Decoder.STRING)));

    private TemplatePreviewSms(Fields fields) {
        super(fields);
    }

    public String getBody() {
        return get("body");
    }

    /** The alphabet of an SMS: GSM 7-bit, the same with the Turkish table, or UCS-2 for anything else. */
    public SmsEncoding getEncoding() {
        return get("encoding");
    }

    /** The length of the text in its encoding. */
    public Long getCharacters() {
        return get("characters");
    }

    /** The parts in which it would be sent. */
    public Long getSegments() {
        return get("segments");
    }

    /** The characters that fit in one part. */
    public Long getPerSegment() {
        return get("per_segment");
    }

    /** The characters that the GSM alphabet lacks. */
    public List<String> getNonGsmCharacters() {
        return get("non_gsm_characters");
    }

    /** The characters that need the Turkish table. */
    public List<String> getTurkishCharacters() {
        return get("turkish_characters");
    }
}
