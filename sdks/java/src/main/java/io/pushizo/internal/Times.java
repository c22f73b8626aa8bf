package io.pushizo.internal;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;

/** Reads ISO 8601 times. The JDK's parser would cost more than all the rest of a page, so it gets only rare forms. */
final class Times {
    private static final String USUAL_FORM = "0000-00-00T00:00:00.000Z";

    private Times() {}

    static Instant read(JsonParser parser) throws IOException {
        char[] text = parser.getTextCharacters();
        int at = parser.getTextOffset();
        try {
            if (!isUsual(text, at, parser.getTextLength())) {
                return OffsetDateTime.parse(parser.getText()).toInstant();
            }
            return LocalDateTime.of(
                            number(text, at, 4),
                            number(text, at + 5, 2),
                            number(text, at + 8, 2),
                            number(text, at + 11, 2),
                            number(text, at + 14, 2),
                            number(text, at + 17, 2),
                            number(text, at + 20, 3) * 1_000_000)
                    .toInstant(ZoneOffset.UTC);
        } catch (DateTimeException malformed) {
            throw new JsonParseException(parser, "Expected a time", malformed);
        }
    }

    private static boolean isUsual(char[] text, int at, int length) {
        if (length != USUAL_FORM.length()) {
            return false;
        }
        for (int index = 0; index < length; index++) {
            char found = text[at + index];
            if ((found >= '0' && found <= '9' ? '0' : found) != USUAL_FORM.charAt(index)) {
                return false;
            }
        }
        return true;
    }

    private static int number(char[] text, int at, int digits) {
        int value = 0;
        for (int index = at; index < at + digits; index++) {
            value = value * 10 + text[index] - '0';
        }
        return value;
    }
}
