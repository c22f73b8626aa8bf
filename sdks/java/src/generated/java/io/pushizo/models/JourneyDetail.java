// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;

/** A journey with its graph. */
public final class JourneyDetail extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyDetail> SHAPE = new Shape<>(JourneyDetail::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("app_id", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("description", Decoder.STRING)
            .field("status", Decoder.text(JourneyStatus::of))
            .field("current_version", Decoder.INTEGER)
            .field("draft_version", Decoder.INTEGER)
            .field("trigger_kind", Decoder.text(JourneyTriggerKind::of))
            .field("summary", JourneySummary.SHAPE)
            .field("published_at", Decoder.INSTANT)
            .field("created_by", Decoder.STRING)
            .field("created_at", Decoder.INSTANT)
            .field("updated_at", Decoder.INSTANT)
            .field("editing", JourneyVersion.SHAPE)
            .field("issues", Decoder.list(JourneyIssue.SHAPE)));

    private JourneyDetail(Fields fields) {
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

    /** May be null. */
    public String getDescription() {
        return get("description");
    }

    /** Where a journey is in its life. Only an {@code active} one admits users. */
    public JourneyStatus getStatus() {
        return get("status");
    }

    /** The published version. Null before the first publish. May be null. */
    public Integer getCurrentVersion() {
        return get("current_version");
    }

    /** The version being edited. Null when there are no unpublished changes. May be null. */
    public Integer getDraftVersion() {
        return get("draft_version");
    }

    /** The kind of its trigger node. May be null. */
    public JourneyTriggerKind getTriggerKind() {
        return get("trigger_kind");
    }

    /** Counts of a journey's runs. */
    public JourneySummary getSummary() {
        return get("summary");
    }

    /** When it was last published. May be null. */
    public Instant getPublishedAt() {
        return get("published_at");
    }

    /** The key or account that created it. May be null. */
    public String getCreatedBy() {
        return get("created_by");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }

    public Instant getUpdatedAt() {
        return get("updated_at");
    }

    /** The draft or, when there is none, the published version. */
    public JourneyVersion getEditing() {
        return get("editing");
    }

    /** The problems in {@code editing}. */
    public List<JourneyIssue> getIssues() {
        return get("issues");
    }
}
