// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;

/** The DNS records of the sending domain. */
public final class DnsCheck extends Model {
    /** For the SDK's own use. */
    public static final Shape<DnsCheck> SHAPE = new Shape<>(DnsCheck::new, shape -> shape
            .field("domain", Decoder.STRING)
            .field("checked_at", Decoder.INSTANT)
            .field("issues", Decoder.list(Decoder.STRING))
            .field("spf", DnsRecordCheck.SHAPE)
            .field("dmarc", DnsRecordCheck.SHAPE)
            .field("dkim", DkimCheck.SHAPE));

    private DnsCheck(Fields fields) {
        super(fields);
    }

    public String getDomain() {
        return get("domain");
    }

    public Instant getCheckedAt() {
        return get("checked_at");
    }

    public List<String> getIssues() {
        return get("issues");
    }

    /** One DNS record against what it should be. */
    public DnsRecordCheck getSpf() {
        return get("spf");
    }

    /** One DNS record against what it should be. */
    public DnsRecordCheck getDmarc() {
        return get("dmarc");
    }

    /** The DKIM record against what it should be. */
    public DkimCheck getDkim() {
        return get("dkim");
    }
}
