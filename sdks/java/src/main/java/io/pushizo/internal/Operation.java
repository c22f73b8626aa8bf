package io.pushizo.internal;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the contract says about one method. */
public final class Operation {
    /** The ways in which an operation differs from a plain one. */
    public enum Trait {
        APP_ID_IN_QUERY,
        APP_ID_IN_BODY,
        CURSOR_IN_BODY,
        FORMAT_IN_BODY,
        /** It honours idempotency keys. */
        KEYED,
        /** It may be sent again without a key. */
        SAFE_TO_REPEAT
    }

    private static final Set<String> SAFE_METHODS = Set.of("GET", "HEAD", "OPTIONS", "PUT", "DELETE");

    final String id;
    final String method;
    /** Literal text at even places, and the names of arguments at odd ones. */
    final List<String> pathParts;
    /** The time in which its own narrow bucket fills, or 0 if it draws on the usual one. */
    final int limitSeconds;

    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);

    Operation(String id, String method, String path, int limitSeconds, Trait... traits) {
        this.id = id;
        this.method = method;
        this.pathParts = List.of(path.split("[{}]"));
        this.limitSeconds = limitSeconds;
        Collections.addAll(this.traits, traits);
    }

    /** A path that the contract knows keeps its keys, retries and rate limit. */
    public static Operation raw(String method, String path) {
        if (!path.matches("/[^{}#]*")) {
            throw new IllegalArgumentException("path must start with a slash and be escaped, but is " + path + ".");
        }
        String name = method.toUpperCase(Locale.ROOT);
        String route = path.split("\\?", 2)[0];
        Operation known = Operations.ALL.stream()
                .filter(operation -> operation.method.equals(name) && operation.matches(route))
                .min(Comparator.comparingInt(operation -> operation.pathParts.size()))
                .orElse(null);
        if (known == null) {
            Trait[] traits = SAFE_METHODS.contains(name) ? new Trait[] {Trait.SAFE_TO_REPEAT} : new Trait[0];
            return new Operation("request", name, path, 0, traits);
        }
        Trait[] traits =
                Stream.of(Trait.KEYED, Trait.SAFE_TO_REPEAT).filter(known::is).toArray(Trait[]::new);
        return new Operation(known.id, name, path, known.limitSeconds, traits);
    }

    private boolean matches(String route) {
        return route.startsWith(pathParts.get(0))
                && route.matches(IntStream.range(0, pathParts.size())
                        .mapToObj(index -> index % 2 == 0 ? Pattern.quote(pathParts.get(index)) : "[^/]+")
                        .collect(Collectors.joining()));
    }

    boolean is(Trait trait) {
        return traits.contains(trait);
    }
}
