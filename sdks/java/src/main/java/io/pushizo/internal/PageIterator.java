package io.pushizo.internal;

import io.pushizo.Model;
import io.pushizo.errors.Failure;
import io.pushizo.errors.PushizoException;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Function;

/** Walks a cursor list. If a page fails, the next step asks for that page again. */
final class PageIterator<P extends Model, T> implements Iterator<T> {
    private final Function<String, P> fetch;
    private final Function<P, List<T>> items;
    private final Set<String> seen = new HashSet<>();
    private Iterator<T> current = Collections.emptyIterator();
    private String cursor;
    private boolean more = true;

    PageIterator(String cursor, Function<String, P> fetch, Function<P, List<T>> items) {
        this.cursor = cursor;
        this.fetch = fetch;
        this.items = items;
    }

    @Override
    public boolean hasNext() {
        while (!current.hasNext() && more) {
            turnPage();
        }
        return current.hasNext();
    }

    @Override
    public T next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return current.next();
    }

    private void turnPage() {
        if (seen.contains(cursor)) {
            throw broken("The server repeated a cursor or gave none, so the list would never end.");
        }
        P page = fetch.apply(cursor);
        if (items.apply(page) == null) {
            throw broken("The server answered with a page that has no data.");
        }
        Map<String, Object> fields = page.toMap();
        seen.add(cursor);
        seen.add(null);
        current = items.apply(page).iterator();
        cursor = (String) fields.get("next_cursor");
        more = fields.get("has_more") instanceof Boolean told ? told : cursor != null;
    }

    private static PushizoException broken(String message) {
        return new PushizoException(new Failure(message, 0, null, null, null, null, null, null, null, false));
    }
}
