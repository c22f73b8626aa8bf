package io.pushizo;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pushizo.internal.Checks;
import io.pushizo.internal.Json;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.spec.PKCS8EncodedKeySpec;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An ES256 token, made on your server, with which a device proves who its user is. */
public final class IdentityToken {
    public static final Duration DEFAULT_TTL = Duration.ofHours(1);
    public static final Duration LONGEST_TTL = Duration.ofHours(24);

    private static final Pattern PEM = Pattern.compile("-----BEGIN (EC )?PRIVATE KEY-----([^-]+)-----END");
    private static final String P256_OID = "06082a8648ce3d030107";
    private static final Base64.Encoder BASE64_URL = Base64.getUrlEncoder().withoutPadding();

    private IdentityToken() {}

    /** A token that lasts an hour. {@code kid} names the P-256 key as you registered it. */
    public static String create(String privateKeyPem, String kid, String appId, String externalId) {
        return create(privateKeyPem, kid, appId, externalId, DEFAULT_TTL);
    }

    public static String create(String privateKeyPem, String kid, String appId, String externalId, Duration ttl) {
        if (ttl.toSeconds() < 1 || ttl.compareTo(LONGEST_TTL) > 0) {
            throw new IllegalArgumentException("ttl must be from 1 second to 24 hours, but is " + ttl + ".");
        }
        long now = Instant.now().getEpochSecond();
        Map<String, Object> header = Map.of("alg", "ES256", "typ", "JWT", "kid", Checks.notEmpty("kid", kid));
        Map<String, Object> claims = Map.ofEntries(
                Map.entry("sub", Checks.notEmpty("externalId", externalId)),
                Map.entry("aud", Checks.notEmpty("appId", appId)),
                Map.entry("iat", now),
                Map.entry("exp", now + ttl.toSeconds()));
        String signed =
                BASE64_URL.encodeToString(Json.write(header)) + "." + BASE64_URL.encodeToString(Json.write(claims));
        try {
            Signature signature = Signature.getInstance("SHA256withECDSAinP1363Format");
            signature.initSign(readKey(Checks.notEmpty("privateKeyPem", privateKeyPem)));
            signature.update(signed.getBytes(UTF_8));
            return signed + "." + BASE64_URL.encodeToString(signature.sign());
        } catch (GeneralSecurityException unusable) {
            throw new IllegalArgumentException("privateKeyPem is not a usable P-256 key.", unusable);
        }
    }

    private static PrivateKey readKey(String pem) throws GeneralSecurityException {
        Matcher block = PEM.matcher(pem);
        // A key kept in an environment variable often has its line breaks spelt out.
        String der = block.find()
                ? HexFormat.of()
                        .formatHex(Base64.getMimeDecoder().decode(block.group(2).replace("\\n", "")))
                : "";
        if (!der.contains(P256_OID)) {
            throw new IllegalArgumentException("privateKeyPem must be an unencrypted P-256 private key in PEM form.");
        }
        String pkcs8 = block.group(1) == null ? der : wrapInPkcs8(der);
        return KeyFactory.getInstance("EC")
                .generatePrivate(new PKCS8EncodedKeySpec(HexFormat.of().parseHex(pkcs8)));
    }

    /** OpenSSL writes SEC 1 keys, and the JDK reads only PKCS 8: a version, the algorithm, and then the SEC 1 key. */
    private static String wrapInPkcs8(String sec1) {
        String algorithm = derValue("30", "06072a8648ce3d0201" + P256_OID);
        return derValue("30", "020100" + algorithm + derValue("04", sec1));
    }

    private static String derValue(String tag, String content) {
        int length = content.length() / 2;
        return tag + (length < 128 ? "" : "81") + HexFormat.of().toHexDigits((byte) length) + content;
    }
}
