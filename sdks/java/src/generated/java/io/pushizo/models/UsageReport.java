// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;

/** Usage against the plan. */
public final class UsageReport extends Model {
    /** For the SDK's own use. */
    public static final Shape<UsageReport> SHAPE = new Shape<>(UsageReport::new, shape -> shape
            .field("org_id", Decoder.STRING)
            .field("plan_code", Decoder.STRING)
            .field("period", UsagePeriod.SHAPE)
            .field("trialing", Decoder.BOOLEAN)
            .field("trial_ends_at", Decoder.INSTANT)
            .field("metrics", Decoder.list(UsageMetric.SHAPE))
            .field("apps", Decoder.list(AppUsage.SHAPE))
            .field("daily", Decoder.list(DailyUsage.SHAPE)));

    private UsageReport(Fields fields) {
        super(fields);
    }

    public String getOrgId() {
        return get("org_id");
    }

    public String getPlanCode() {
        return get("plan_code");
    }

    /** The calendar month, in UTC, that the monthly quota covers. */
    public UsagePeriod getPeriod() {
        return get("period");
    }

    /** Whether {@code plan_code} is a trial. */
    public Boolean getTrialing() {
        return get("trialing");
    }

    /** May be null. */
    public Instant getTrialEndsAt() {
        return get("trial_ends_at");
    }

    public List<UsageMetric> getMetrics() {
        return get("metrics");
    }

    public List<AppUsage> getApps() {
        return get("apps");
    }

    public List<DailyUsage> getDaily() {
        return get("daily");
    }
}
