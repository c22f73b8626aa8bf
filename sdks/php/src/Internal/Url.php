<?php

declare(strict_types=1);

namespace Pushizo\Internal;

/** @internal */
final class Url
{
    /** @param array<string, string> $values By the names of their placeholders. */
    public static function path(string $template, array $values): string
    {
        $segments = [];
        foreach ($values as $name => $value) {
            if ($value === '' || $value === '.' || $value === '..') {
                throw new \InvalidArgumentException("`$name` must not be empty, \".\" or \"..\".");
            }
            $segments['{' . $name . '}'] = \rawurlencode($value);
        }
        return \strtr($template, $segments);
    }

    /** @param array<string, mixed> $query */
    public static function withQuery(string $path, array $query): string
    {
        $pairs = [];
        foreach ($query as $name => $value) {
            $text = match (true) {
                $value === null, \is_string($value) => $value,
                $value instanceof \DateTimeInterface => Json::time($value),
                $value instanceof \BackedEnum => (string) $value->value,
                $value instanceof \Stringable => (string) $value,
                \is_scalar($value) => Json::encode($value),
                default => throw new \InvalidArgumentException(
                    "The query parameter `$name` must be a single value, but is " . \get_debug_type($value) . '.',
                ),
            };
            if ($text !== null) {
                $pairs[] = \rawurlencode((string) $name) . '=' . \rawurlencode($text);
            }
        }
        return $pairs ? $path . (\str_contains($path, '?') ? '&' : '?') . \implode('&', $pairs) : $path;
    }
}
