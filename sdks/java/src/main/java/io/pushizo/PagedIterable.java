package io.pushizo;

import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** All items of a cursor list. Each walk starts afresh, and fetches a page only when it reaches it. */
@FunctionalInterface
public interface PagedIterable<T> extends Iterable<T> {
    default Stream<T> stream() {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED), false);
    }
}
