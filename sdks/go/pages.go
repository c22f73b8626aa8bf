package pushizo

import (
	"context"
	"fmt"
	"iter"
)

// pageOf is a pointer to the page type P, whose items are T.
type pageOf[P, T any] interface {
	*P
	page() (items []T, nextCursor *string, hasMore bool)
}

// walk yields the items of a cursor list. Each range over it starts again from the first page.
func walk[P, T any, Page pageOf[P, T]](ctx context.Context, c *Client, op *operation, first arguments, opts []RequestOption) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		var none T
		args, seen := first, map[string]bool{"": true, first.givenCursor(): true}
		for {
			page, err := fetch[P](ctx, c, op, args, opts)
			if err != nil {
				yield(none, err)
				return
			}
			items, next, hasMore := Page(page).page()
			for _, item := range items {
				if !yield(item, nil) {
					return
				}
			}
			if !hasMore {
				return
			}
			if next == nil || seen[*next] {
				message := fmt.Sprintf("%s has more pages, but its cursor is missing or repeats", op.id)
				yield(none, &Error{Message: message, kind: ErrInvalidResponse})
				return
			}
			args.cursor, seen[*next] = *next, true
		}
	}
}

// givenCursor returns the cursor at which the caller starts, or "".
func (a arguments) givenCursor() string {
	if a.body == nil {
		return queryOf(a.query).Get("cursor")
	}
	// A body that cannot be encoded is reported by the first call.
	body, _ := encode(a.body)
	cursor, _ := stringField(body, "cursor")
	return cursor
}
