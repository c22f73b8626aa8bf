<?php

declare(strict_types=1);

namespace Pushizo;

/** A webhook was refused. */
final class WebhookSignatureException extends \RuntimeException
{
    /** @param Webhook::REASON_* $reason */
    public function __construct(public readonly string $reason)
    {
        parent::__construct("The webhook was refused: $reason.");
    }
}
