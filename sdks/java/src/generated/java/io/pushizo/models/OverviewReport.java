// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;

/** The state of an app at a glance. */
public final class OverviewReport extends Model {
    /** For the SDK's own use. */
    public static final Shape<OverviewReport> SHAPE = new Shape<>(OverviewReport::new, shape -> shape
            .field("from", Decoder.INSTANT)
            .field("to", Decoder.INSTANT)
            .field("range", Decoder.text(OverviewRange::of))
            .field("kpis", OverviewKpis.SHAPE)
            .field("series", Decoder.list(OverviewDay.SHAPE))
            .field("recent_messages", Decoder.list(Message.SHAPE))
            .field("recent_campaigns", Decoder.list(OverviewCampaign.SHAPE))
            .field("top_errors", Decoder.list(ErrorCount.SHAPE))
            .field("channels", Decoder.list(OverviewChannel.SHAPE)));

    private OverviewReport(Fields fields) {
        super(fields);
    }

    /** The start of the period. */
    public Instant getFrom() {
        return get("from");
    }

    /** The end of the period. */
    public Instant getTo() {
        return get("to");
    }

    /** The period of an overview. It is {@code custom} when {@code from} and {@code to} were given. */
    public OverviewRange getRange() {
        return get("range");
    }

    /** The headline figures of a period. */
    public OverviewKpis getKpis() {
        return get("kpis");
    }

    /** The counts of each day. */
    public List<OverviewDay> getSeries() {
        return get("series");
    }

    public List<Message> getRecentMessages() {
        return get("recent_messages");
    }

    public List<OverviewCampaign> getRecentCampaigns() {
        return get("recent_campaigns");
    }

    /** The most frequent reasons for failure. */
    public List<ErrorCount> getTopErrors() {
        return get("top_errors");
    }

    public List<OverviewChannel> getChannels() {
        return get("channels");
    }
}
