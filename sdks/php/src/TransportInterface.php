<?php

declare(strict_types=1);

namespace Pushizo;

/** Carries one attempt. The client does the retrying, so a transport must neither resend nor follow a redirect. */
interface TransportInterface
{
    /**
     * @return Response<null> The answer, whatever its status.
     * @throws ConnectionException Only if it is certain that nothing was sent.
     * @throws TimeoutException If the whole answer did not arrive within the request's timeout.
     * @throws NetworkException For any other failure.
     */
    public function send(Request $request): Response;
}
