<?php

declare(strict_types=1);

namespace Pushizo\Internal;

/** @internal Proofs, made on your server, of who the user of a device is. */
final class Identity
{
    private const LONGEST_LIFETIME = 86_400;

    public static function hash(#[\SensitiveParameter] string $sdkSecret, string $externalId): string
    {
        if ($sdkSecret === '' || $externalId === '') {
            throw new \InvalidArgumentException('$sdkSecret and $externalId must not be empty.');
        }
        return \hash_hmac('sha256', $externalId, $sdkSecret);
    }

    public static function token(
        #[\SensitiveParameter] string $pem,
        string $kid,
        string $appId,
        string $externalId,
        int $lifetime,
        int $now,
    ): string {
        if ($lifetime < 1 || $lifetime > self::LONGEST_LIFETIME) {
            throw new \InvalidArgumentException(
                '$expiresInSeconds must be from 1 to ' . self::LONGEST_LIFETIME . ", but is $lifetime.",
            );
        }
        if ($kid === '' || $appId === '' || $externalId === '') {
            throw new \InvalidArgumentException('$kid, $appId and $externalId must not be empty.');
        }
        $key = \openssl_pkey_get_private($pem, '');
        if (!$key || (\openssl_pkey_get_details($key)['ec']['curve_name'] ?? null) !== 'prime256v1') {
            throw new \InvalidArgumentException('$privateKeyPem must be a P-256 private key without a passphrase.');
        }
        $header = ['alg' => 'ES256', 'typ' => 'JWT', 'kid' => $kid];
        $claims = ['sub' => $externalId, 'aud' => $appId, 'iat' => $now, 'exp' => $now + $lifetime];
        $signed = self::base64Url(Json::encode($header)) . '.' . self::base64Url(Json::encode($claims));
        if (!\openssl_sign($signed, $der, $key, \OPENSSL_ALGO_SHA256)) {
            throw new \RuntimeException('OpenSSL could not sign the token: ' . \openssl_error_string());
        }
        return "$signed." . self::base64Url(self::joseSignature($der));
    }

    /** OpenSSL writes two DER integers of varying length; a JWT wants 32 bytes for each. */
    public static function joseSignature(string $der): string
    {
        $firstLength = \ord($der[3]);
        $pad = static fn (string $number): string => \str_pad(\ltrim($number, "\0"), 32, "\0", \STR_PAD_LEFT);
        return $pad(\substr($der, 4, $firstLength)) . $pad(\substr($der, 6 + $firstLength));
    }

    private static function base64Url(string $bytes): string
    {
        return \rtrim(\strtr(\base64_encode($bytes), '+/', '-_'), '=');
    }
}
