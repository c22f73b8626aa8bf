// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** All members. */
public final class MemberList extends Model {
    /** For the SDK's own use. */
    public static final Shape<MemberList> SHAPE = new Shape<>(MemberList::new, shape -> shape
            .field("data", Decoder.list(Member.SHAPE)));

    private MemberList(Fields fields) {
        super(fields);
    }

    public List<Member> getData() {
        return get("data");
    }
}
