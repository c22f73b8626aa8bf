// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** A newly published version. */
public final class JourneyPublishResult extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyPublishResult> SHAPE = new Shape<>(JourneyPublishResult::new, shape -> shape
            .field("journey", Journey.SHAPE)
            .field("version", Decoder.INTEGER)
            .field("issues", Decoder.list(JourneyIssue.SHAPE)));

    private JourneyPublishResult(Fields fields) {
        super(fields);
    }

    /** An automated series of steps that each user goes through on their own. */
    public Journey getJourney() {
        return get("journey");
    }

    /** The number of the version. */
    public Integer getVersion() {
        return get("version");
    }

    /** Warnings that did not stop the publish. */
    public List<JourneyIssue> getIssues() {
        return get("issues");
    }
}
