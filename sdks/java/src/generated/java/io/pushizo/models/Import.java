// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;

/** A file being loaded in the background. */
public final class Import extends Model {
    /** For the SDK's own use. */
    public static final Shape<Import> SHAPE = new Shape<>(Import::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("app_id", Decoder.STRING)
            .field("type", Decoder.text(ImportType::of))
            .field("status", Decoder.text(JobState::of))
            .field("file_name", Decoder.STRING)
            .field("stats", ImportStats.SHAPE)
            .field("error", Decoder.STRING)
            .field("error_report_url", Decoder.STRING)
            .field("requested_by", Decoder.STRING)
            .field("completed_at", Decoder.INSTANT)
            .field("created_at", Decoder.INSTANT));

    private Import(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getAppId() {
        return get("app_id");
    }

    /** {@code csv_users} is your own list of users; {@code onesignal_players} is OneSignal's subscription export. */
    public ImportType getType() {
        return get("type");
    }

    /** The progress of background work. */
    public JobState getStatus() {
        return get("status");
    }

    /** May be null. */
    public String getFileName() {
        return get("file_name");
    }

    /** What an import has done so far. */
    public ImportStats getStats() {
        return get("stats");
    }

    /** Why the whole import failed. May be null. */
    public String getError() {
        return get("error");
    }

    /** A CSV of the refused rows, each with its line and cause. May be null. */
    public String getErrorReportUrl() {
        return get("error_report_url");
    }

    /** May be null. */
    public String getRequestedBy() {
        return get("requested_by");
    }

    /** May be null. */
    public Instant getCompletedAt() {
        return get("completed_at");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }
}
