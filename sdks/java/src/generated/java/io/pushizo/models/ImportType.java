// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** {@code csv_users} is your own list of users; {@code onesignal_players} is OneSignal's subscription export. */
public final class ImportType extends StringEnum {
    private static final Known<ImportType> KNOWN = new Known<>(ImportType::new);

    public static final ImportType ONESIGNAL_PLAYERS = KNOWN.add("onesignal_players");
    public static final ImportType CSV_USERS = KNOWN.add("csv_users");

    private ImportType(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static ImportType of(String value) {
        return KNOWN.of(value);
    }
}
