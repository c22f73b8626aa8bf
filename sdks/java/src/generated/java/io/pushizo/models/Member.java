// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;

/** A person with access to the organization. */
public final class Member extends Model {
    /** For the SDK's own use. */
    public static final Shape<Member> SHAPE = new Shape<>(Member::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("account_id", Decoder.STRING)
            .field("email", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("role", Decoder.text(MemberRole::of))
            .field("app_scopes", Decoder.list(Decoder.STRING))
            .field("accepted_at", Decoder.INSTANT)
            .field("last_login_at", Decoder.INSTANT)
            .field("created_at", Decoder.INSTANT));

    private Member(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getAccountId() {
        return get("account_id");
    }

    public String getEmail() {
        return get("email");
    }

    public String getName() {
        return get("name");
    }

    /** What a member may do. */
    public MemberRole getRole() {
        return get("role");
    }

    /** The apps that the member is limited to. Empty means all. */
    public List<String> getAppScopes() {
        return get("app_scopes");
    }

    /** When the invitation was accepted. May be null. */
    public Instant getAcceptedAt() {
        return get("accepted_at");
    }

    /** May be null. */
    public Instant getLastLoginAt() {
        return get("last_login_at");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }
}
