package pushizo

import (
	"cmp"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"encoding/hex"
	"encoding/pem"
	"time"
)

const longestTokenLife = 24 * time.Hour

// IdentityHash returns the identity_hash with which a device proves who its user is. Make it on your
// server. If sdkSecret or externalID is empty, so is the result, which proves nothing.
func IdentityHash(sdkSecret, externalID string) string {
	if sdkSecret == "" || externalID == "" {
		return ""
	}
	return hex.EncodeToString(sign(sdkSecret, []byte(externalID)))
}

// IdentityTokenOptions describe the token that [IdentityToken] makes.
type IdentityTokenOptions struct {
	// PrivateKeyPEM is a P-256 key, in PKCS #8 or SEC 1 form.
	PrivateKeyPEM string
	// Kid names the key as you registered it.
	Kid        string
	AppID      string
	ExternalID string
	// TTL is how long the token lasts: an hour by default, and 24 hours at most.
	TTL time.Duration
	// Now is the time of issue, by default the present.
	Now time.Time
}

// IdentityToken returns an ES256 token with which a device proves who its user is.
func IdentityToken(o IdentityTokenOptions) (string, error) {
	ttl := cmp.Or(o.TTL, time.Hour)
	if ttl < time.Second || ttl > longestTokenLife {
		return "", badArgument("TTL must be from 1s to %v, but is %v", longestTokenLife, ttl)
	}
	if o.Kid == "" || o.AppID == "" || o.ExternalID == "" {
		return "", badArgument("Kid, AppID and ExternalID must not be empty")
	}
	key := parseECKey([]byte(o.PrivateKeyPEM))
	if key == nil || key.Curve != elliptic.P256() {
		return "", badArgument("PrivateKeyPEM must be an unencrypted P-256 private key in PEM form")
	}
	issued := orNow(o.Now).Unix()
	signed := tokenPart(map[string]any{"alg": "ES256", "typ": "JWT", "kid": o.Kid}) + "." +
		tokenPart(map[string]any{"sub": o.ExternalID, "aud": o.AppID, "iat": issued, "exp": issued + int64(ttl.Seconds())})
	digest := sha256.Sum256([]byte(signed))
	r, s, err := ecdsa.Sign(rand.Reader, key, digest[:])
	if err != nil {
		return "", err
	}
	var signature [64]byte
	r.FillBytes(signature[:32])
	s.FillBytes(signature[32:])
	return signed + "." + base64.RawURLEncoding.EncodeToString(signature[:]), nil
}

func tokenPart(fields map[string]any) string {
	text, _ := encode(fields) // Strings and integers cannot fail.
	return base64.RawURLEncoding.EncodeToString(text)
}

// parseECKey looks through every block, because openssl ecparam puts the curve's before the key's.
func parseECKey(text []byte) *ecdsa.PrivateKey {
	for block, rest := pem.Decode(text); block != nil; block, rest = pem.Decode(rest) {
		if key, err := x509.ParseECPrivateKey(block.Bytes); err == nil {
			return key
		}
		if key, err := x509.ParsePKCS8PrivateKey(block.Bytes); err == nil {
			ecKey, _ := key.(*ecdsa.PrivateKey)
			return ecKey
		}
	}
	return nil
}
