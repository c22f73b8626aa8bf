<?php

// The conformance suite's driver: see sdks/README.md.

declare(strict_types=1);

require __DIR__ . '/../vendor/autoload.php';
require __DIR__ . '/Driver.php';

set_error_handler(static fn (int $level, string $message) => throw new ErrorException($message, 0, $level));

$driver = new Pushizo\Conformance\Driver();
while ($line = fgets(STDIN)) {
    $outcome = $driver->answer(json_decode($line, true, flags: JSON_THROW_ON_ERROR));
    echo json_encode($outcome, JSON_INVALID_UTF8_SUBSTITUTE | JSON_THROW_ON_ERROR), "\n";
}
