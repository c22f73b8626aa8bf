// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** The action that waits for approval. */
public final class CampaignPendingAction extends StringEnum {
    private static final Known<CampaignPendingAction> KNOWN = new Known<>(CampaignPendingAction::new);

    public static final CampaignPendingAction SEND = KNOWN.add("send");
    public static final CampaignPendingAction SCHEDULE = KNOWN.add("schedule");

    private CampaignPendingAction(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static CampaignPendingAction of(String value) {
        return KNOWN.of(value);
    }
}
