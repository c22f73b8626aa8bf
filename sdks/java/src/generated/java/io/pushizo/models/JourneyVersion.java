// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;

/** A graph with its settings. Once published, a version never changes. */
public final class JourneyVersion extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyVersion> SHAPE = new Shape<>(JourneyVersion::new, shape -> shape
            .field("version", Decoder.INTEGER)
            .field("graph", JourneyGraph.SHAPE)
            .field("settings", JourneySettings.SHAPE)
            .field("published_at", Decoder.INSTANT)
            .field("published_by", Decoder.STRING)
            .field("created_at", Decoder.INSTANT)
            .field("updated_at", Decoder.INSTANT));

    private JourneyVersion(Fields fields) {
        super(fields);
    }

    /** Its number, from 1. */
    public Integer getVersion() {
        return get("version");
    }

    /** The steps of a journey and the links between them, in the layout of React Flow. */
    public JourneyGraph getGraph() {
        return get("graph");
    }

    /** Rules that hold across a journey. */
    public JourneySettings getSettings() {
        return get("settings");
    }

    /** Null for the draft. May be null. */
    public Instant getPublishedAt() {
        return get("published_at");
    }

    /** The key or account that published it. May be null. */
    public String getPublishedBy() {
        return get("published_by");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }

    public Instant getUpdatedAt() {
        return get("updated_at");
    }
}
