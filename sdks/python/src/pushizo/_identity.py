"""Proofs, made on your server, of who the user of a device is."""

import time

LONGEST_LIFETIME = 86_400


def identity_hash(sdk_secret: str, external_id: str) -> str:
    """The `identity_hash` of a user."""
    import hmac

    if not sdk_secret or not external_id:
        raise ValueError("`sdk_secret` and `external_id` must not be empty.")
    return hmac.digest(sdk_secret.encode(), external_id.encode(), "sha256").hex()


def identity_token(
    private_key_pem: str | bytes,
    kid: str,
    app_id: str,
    external_id: str,
    expires_in: int = 3600,
    now: float | None = None,
) -> str:
    """An ES256 token for a user, which lasts `expires_in` seconds. `kid` names the key as you registered it."""
    try:
        import jwt
        from cryptography.hazmat.primitives.asymmetric import ec
        from cryptography.hazmat.primitives.serialization import load_pem_private_key
    except ImportError as missing:
        raise ImportError("identity_token needs PyJWT: install pushizo with the extra `identity`.") from missing

    if not 1 <= expires_in <= LONGEST_LIFETIME:
        raise ValueError(f"`expires_in` must be from 1 to {LONGEST_LIFETIME} seconds, but is {expires_in}.")
    if not (kid and app_id and external_id):
        raise ValueError("`kid`, `app_id` and `external_id` must not be empty.")
    pem = private_key_pem.encode() if isinstance(private_key_pem, str) else private_key_pem
    key = load_pem_private_key(pem, password=None)
    if not isinstance(key, ec.EllipticCurvePrivateKey) or not isinstance(key.curve, ec.SECP256R1):
        raise ValueError("`private_key_pem` must be a P-256 key.")
    issued = int(time.time() if now is None else now)
    claims = {"sub": external_id, "aud": app_id, "iat": issued, "exp": issued + int(expires_in)}
    return jwt.encode(claims, key, "ES256", {"kid": kid})
