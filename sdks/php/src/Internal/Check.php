<?php

declare(strict_types=1);

namespace Pushizo\Internal;

/** @internal Checks of options. Each returns what it accepted; no message quotes a value that may be secret. */
final class Check
{
    /**
     * @param array<mixed> $options
     * @param array<string, string> $types The types that each option may have, as `get_debug_type()` names them.
     */
    public static function options(#[\SensitiveParameter] array $options, array $types): void
    {
        foreach ($options as $name => $value) {
            $type = $types[$name] ?? throw new \InvalidArgumentException(
                "There is no option `$name`. There are: " . \implode(', ', \array_keys($types)) . '.',
            );
            $actual = \get_debug_type($value);
            $fits = $type === 'callable'
                ? \is_callable($value)
                : $value instanceof $type || \in_array($actual, \explode('|', $type), true);
            if (!$fits && $value !== null) {
                throw new \InvalidArgumentException("The option `$name` must be $type, but is $actual.");
            }
        }
    }

    public static function timeout(float $seconds): float
    {
        // curl counts milliseconds in 32 bits.
        return $seconds > 0 && $seconds <= 2_000_000 ? $seconds : throw new \InvalidArgumentException(
            "`timeout` must be above 0 and at most 2000000 seconds, but is $seconds.",
        );
    }

    public static function maxRetries(int $count): int
    {
        return $count >= 0 ? $count : throw new \InvalidArgumentException(
            "`max_retries` must be 0 or more, but is $count.",
        );
    }

    /** Whether a header carries this value unchanged. */
    public static function fitsHeader(#[\SensitiveParameter] string $value): bool
    {
        return \preg_match('/^(?! )[ -~]*+(?<! )$/D', $value) === 1;
    }

    /**
     * @param array<mixed> $headers
     * @return array<string, string> With names in lower case.
     */
    public static function headers(#[\SensitiveParameter] array $headers): array
    {
        $headers = \array_change_key_case($headers);
        foreach ($headers as $name => $value) {
            if (!\is_string($name) || !\preg_match('/^[a-z0-9!#$%&\'*+.^_`|~-]+$/D', $name)) {
                throw new \InvalidArgumentException("`headers` must map header names to values: ['X-Trace' => 't1'].");
            }
            // A key that a header cannot carry travels in the body.
            if (!\is_string($value) || !($name === Requests::KEY_HEADER || self::fitsHeader(\trim($value, ' ')))) {
                throw new \InvalidArgumentException("The header `$name` must be a string of plain ASCII on one line.");
            }
        }
        return $headers;
    }
}
