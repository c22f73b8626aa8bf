<?php

// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

declare(strict_types=1);

namespace Pushizo\Internal;

/** @internal */
final class Release
{
    public const VERSION = '1.0.0';
    public const BASE_URL = 'https://api.pushizo.com';
}
