// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.Map;

/** One change, and who made it. */
public final class AuditEntry extends Model {
    /** For the SDK's own use. */
    public static final Shape<AuditEntry> SHAPE = new Shape<>(AuditEntry::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("org_id", Decoder.STRING)
            .field("app_id", Decoder.STRING)
            .field("action", Decoder.STRING)
            .field("actor_type", Decoder.text(AuditActorType::of))
            .field("actor_id", Decoder.STRING)
            .field("target_type", Decoder.STRING)
            .field("target_id", Decoder.STRING)
            .field("metadata", Decoder.map(Decoder.OBJECT))
            .field("ip", Decoder.STRING)
            .field("request_id", Decoder.STRING)
            .field("created_at", Decoder.INSTANT));

    private AuditEntry(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getOrgId() {
        return get("org_id");
    }

    /** May be null. */
    public String getAppId() {
        return get("app_id");
    }

    /** What was done, such as {@code api_key.rotate}. */
    public String getAction() {
        return get("action");
    }

    /** The kind of author of a change. */
    public AuditActorType getActorType() {
        return get("actor_type");
    }

    /** May be null. */
    public String getActorId() {
        return get("actor_id");
    }

    /** The kind of resource that was changed. May be null. */
    public String getTargetType() {
        return get("target_type");
    }

    /** May be null. */
    public String getTargetId() {
        return get("target_id");
    }

    /** More about the change. It holds no secrets. */
    public Map<String, Object> getMetadata() {
        return get("metadata");
    }

    /** May be null. */
    public String getIp() {
        return get("ip");
    }

    /** May be null. */
    public String getRequestId() {
        return get("request_id");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }
}
