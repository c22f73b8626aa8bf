<?php

declare(strict_types=1);

namespace Pushizo\Internal;

use Pushizo\PushizoException;

/** @internal */
final class Pages
{
    /**
     * @template T
     * @param callable(?string): array{data: list<T>, next_cursor?: string|null, has_more?: bool} $fetch
     * @return \Generator<int, T>
     */
    public static function walk(callable $fetch, ?string $cursor): \Generator
    {
        $seen = [];
        while (true) {
            $seen[$cursor ?? ''] = true;
            $page = $fetch($cursor);
            // With `yield from`, each page would count from 0 again, and iterator_to_array() would lose items.
            foreach ($page['data'] ?? throw new PushizoException('A page of the list has no `data`.') as $item) {
                yield $item;
            }
            $cursor = $page['next_cursor'] ?? null;
            if (!($page['has_more'] ?? $cursor !== null)) {
                return;
            }
            if (!\is_string($cursor) || $cursor === '' || isset($seen[$cursor])) {
                throw new PushizoException('The list has more pages, but its cursor is missing or repeats.');
            }
        }
    }
}
