// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;

/** A CSV file made in the background. */
public final class Export extends Model {
    /** For the SDK's own use. */
    public static final Shape<Export> SHAPE = new Shape<>(Export::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("app_id", Decoder.STRING)
            .field("type", Decoder.text(ExportType::of))
            .field("filters", ExportFilters.SHAPE)
            .field("status", Decoder.text(JobState::of))
            .field("row_count", Decoder.LONG)
            .field("error", Decoder.STRING)
            .field("download_url", Decoder.STRING)
            .field("requested_by", Decoder.STRING)
            .field("expires_at", Decoder.INSTANT)
            .field("completed_at", Decoder.INSTANT)
            .field("created_at", Decoder.INSTANT));

    private Export(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getAppId() {
        return get("app_id");
    }

    /** What the rows of an export are. */
    public ExportType getType() {
        return get("type");
    }

    /** Narrows the rows of an export. */
    public ExportFilters getFilters() {
        return get("filters");
    }

    /** The progress of background work. */
    public JobState getStatus() {
        return get("status");
    }

    /** May be null. */
    public Long getRowCount() {
        return get("row_count");
    }

    /** May be null. */
    public String getError() {
        return get("error");
    }

    /** A signed link that needs no API key, set once the export is completed. May be null. */
    public String getDownloadUrl() {
        return get("download_url");
    }

    /** May be null. */
    public String getRequestedBy() {
        return get("requested_by");
    }

    /** When the file and its link expire. May be null. */
    public Instant getExpiresAt() {
        return get("expires_at");
    }

    /** May be null. */
    public Instant getCompletedAt() {
        return get("completed_at");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }
}
