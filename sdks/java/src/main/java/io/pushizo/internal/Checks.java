package io.pushizo.internal;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Pattern;

/** Refuses bad arguments before anything is sent. */
public final class Checks {
    public static final String KEY_HEADER = "idempotency-key";

    private static final Pattern HEADER_NAME = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");
    private static final Duration LONGEST_TIMEOUT = Duration.ofDays(365);

    private Checks() {}

    public static String notEmpty(String name, String value) {
        if (value == null || value.isEmpty()) {
            throw new IllegalArgumentException(name + " must not be null or empty.");
        }
        return value;
    }

    public static Duration timeout(Duration timeout) {
        if (timeout == null || timeout.toMillis() < 1 || timeout.compareTo(LONGEST_TIMEOUT) > 0) {
            throw new IllegalArgumentException("timeout must be from 1 ms to 365 days, but is " + timeout + ".");
        }
        return timeout;
    }

    public static int maxRetries(int maxRetries) {
        if (maxRetries < 0) {
            throw new IllegalArgumentException("maxRetries must be 0 or more, but is " + maxRetries + ".");
        }
        return maxRetries;
    }

    /** The one value that was given in either or both of two places, or null. */
    public static String agreed(String what, String first, String second) {
        if (first != null && second != null && !first.equals(second)) {
            throw new IllegalArgumentException("The call was given two different " + what + ".");
        }
        return first == null ? second : first;
    }

    /** Returns it in lower case. */
    public static String headerName(String name) {
        if (!HEADER_NAME.matcher(name).matches()) {
            throw new IllegalArgumentException("A header has a name that HTTP cannot carry.");
        }
        return name.toLowerCase(Locale.ROOT);
    }

    /** The value may be a secret, so the message leaves it out. */
    public static String headerValue(String name, String value) {
        if (value == null || !isPrintableAscii(value)) {
            throw new IllegalArgumentException(name + " is null or has a character that an HTTP header cannot carry.");
        }
        return value.strip();
    }

    /** Whether a header would deliver it unchanged. */
    static boolean fitsHeader(String value) {
        return isPrintableAscii(value) && value.equals(value.strip());
    }

    private static boolean isPrintableAscii(String value) {
        return value.chars().allMatch(character -> character >= ' ' && character <= '~');
    }
}
