// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** A provider and its settings. */
public final class ChannelInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<ChannelInput> SHAPE = new Shape<>(ChannelInput::new, shape -> shape
            .field("provider", Decoder.STRING)
            .field("key_id", Decoder.STRING)
            .field("team_id", Decoder.STRING)
            .field("bundle_id", Decoder.STRING)
            .field("environment", Decoder.text(ApnsEnvironment::of))
            .field("p8", Decoder.STRING)
            .field("p12", Decoder.STRING)
            .field("p12_password", Decoder.STRING)
            .field("service_account", Decoder.OBJECT)
            .field("subject", Decoder.STRING)
            .field("site_url", Decoder.STRING)
            .field("vapid_public_key", Decoder.STRING)
            .field("vapid_private_key", Decoder.STRING)
            .field("from_address", Decoder.STRING)
            .field("from_name", Decoder.STRING)
            .field("reply_to", Decoder.STRING)
            .field("postal_address", Decoder.STRING)
            .field("dkim_selector", Decoder.STRING)
            .field("host", Decoder.STRING)
            .field("port", Decoder.INTEGER)
            .field("secure", Decoder.BOOLEAN)
            .field("username", Decoder.STRING)
            .field("password", Decoder.STRING)
            .field("region", Decoder.STRING)
            .field("access_key_id", Decoder.STRING)
            .field("secret_access_key", Decoder.STRING)
            .field("configuration_set", Decoder.STRING)
            .field("api_key", Decoder.STRING)
            .field("webhook_secret", Decoder.STRING)
            .field("account_sid", Decoder.STRING)
            .field("auth_token", Decoder.STRING)
            .field("from_number", Decoder.STRING)
            .field("messaging_service_sid", Decoder.STRING)
            .field("usercode", Decoder.STRING)
            .field("msgheader", Decoder.STRING)
            .field("iys_filter", Decoder.text(IysFilter::of)));

    private ChannelInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getProvider() {
        return get("provider");
    }

    public String getKeyId() {
        return get("key_id");
    }

    public String getTeamId() {
        return get("team_id");
    }

    public String getBundleId() {
        return get("bundle_id");
    }

    public ApnsEnvironment getEnvironment() {
        return get("environment");
    }

    public String getP8() {
        return get("p8");
    }

    public String getP12() {
        return get("p12");
    }

    public String getP12Password() {
        return get("p12_password");
    }

    public Object getServiceAccount() {
        return get("service_account");
    }

    public String getSubject() {
        return get("subject");
    }

    public String getSiteUrl() {
        return get("site_url");
    }

    public String getVapidPublicKey() {
        return get("vapid_public_key");
    }

    public String getVapidPrivateKey() {
        return get("vapid_private_key");
    }

    public String getFromAddress() {
        return get("from_address");
    }

    public String getFromName() {
        return get("from_name");
    }

    public String getReplyTo() {
        return get("reply_to");
    }

    public String getPostalAddress() {
        return get("postal_address");
    }

    public String getDkimSelector() {
        return get("dkim_selector");
    }

    public String getHost() {
        return get("host");
    }

    public Integer getPort() {
        return get("port");
    }

    public Boolean getSecure() {
        return get("secure");
    }

    public String getUsername() {
        return get("username");
    }

    public String getPassword() {
        return get("password");
    }

    public String getRegion() {
        return get("region");
    }

    public String getAccessKeyId() {
        return get("access_key_id");
    }

    public String getSecretAccessKey() {
        return get("secret_access_key");
    }

    public String getConfigurationSet() {
        return get("configuration_set");
    }

    public String getApiKey() {
        return get("api_key");
    }

    public String getWebhookSecret() {
        return get("webhook_secret");
    }

    public String getAccountSid() {
        return get("account_sid");
    }

    public String getAuthToken() {
        return get("auth_token");
    }

    public String getFromNumber() {
        return get("from_number");
    }

    public String getMessagingServiceSid() {
        return get("messaging_service_sid");
    }

    public String getUsercode() {
        return get("usercode");
    }

    public String getMsgheader() {
        return get("msgheader");
    }

    public IysFilter getIysFilter() {
        return get("iys_filter");
    }

    public static final class Builder extends Model.Builder<ChannelInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /**
         * One of {@code apns}, {@code fcm}, {@code webpush}, {@code smtp}, {@code ses}, {@code resend}, {@code
         * twilio}, {@code netgsm}, {@code mock}. Required.
         */
        public Builder provider(String provider) {
            return set("provider", provider);
        }

        public Builder keyId(String keyId) {
            return set("key_id", keyId);
        }

        public Builder teamId(String teamId) {
            return set("team_id", teamId);
        }

        public Builder bundleId(String bundleId) {
            return set("bundle_id", bundleId);
        }

        /** Which APNs service is used. */
        public Builder environment(ApnsEnvironment environment) {
            return set("environment", environment);
        }

        /** The signing key, as PEM. Left out, the stored one stays. */
        public Builder p8(String p8) {
            return set("p8", p8);
        }

        /** The certificate, in base64. Left out, the stored one stays. */
        public Builder p12(String p12) {
            return set("p12", p12);
        }

        /** A secret. Left out, the stored one stays. */
        public Builder p12Password(String p12Password) {
            return set("p12_password", p12Password);
        }

        /** The service account: its JSON file as text, or that file's fields. Null is sent as {@code null}. */
        public Builder serviceAccount(Object serviceAccount) {
            return setNullable("service_account", serviceAccount);
        }

        /** How a push service can reach you. */
        public Builder subject(String subject) {
            return set("subject", subject);
        }

        public Builder siteUrl(String siteUrl) {
            return set("site_url", siteUrl);
        }

        public Builder vapidPublicKey(String vapidPublicKey) {
            return set("vapid_public_key", vapidPublicKey);
        }

        /** A secret. Left out, the stored one stays. */
        public Builder vapidPrivateKey(String vapidPrivateKey) {
            return set("vapid_private_key", vapidPrivateKey);
        }

        /** An email address. */
        public Builder fromAddress(String fromAddress) {
            return set("from_address", fromAddress);
        }

        public Builder fromName(String fromName) {
            return set("from_name", fromName);
        }

        /** An email address. */
        public Builder replyTo(String replyTo) {
            return set("reply_to", replyTo);
        }

        public Builder postalAddress(String postalAddress) {
            return set("postal_address", postalAddress);
        }

        public Builder dkimSelector(String dkimSelector) {
            return set("dkim_selector", dkimSelector);
        }

        public Builder host(String host) {
            return set("host", host);
        }

        public Builder port(Integer port) {
            return set("port", port);
        }

        /** Whether the connection starts with TLS. */
        public Builder secure(Boolean secure) {
            return set("secure", secure);
        }

        public Builder username(String username) {
            return set("username", username);
        }

        /** A secret. Left out, the stored one stays. */
        public Builder password(String password) {
            return set("password", password);
        }

        public Builder region(String region) {
            return set("region", region);
        }

        public Builder accessKeyId(String accessKeyId) {
            return set("access_key_id", accessKeyId);
        }

        /** A secret. Left out, the stored one stays. */
        public Builder secretAccessKey(String secretAccessKey) {
            return set("secret_access_key", secretAccessKey);
        }

        public Builder configurationSet(String configurationSet) {
            return set("configuration_set", configurationSet);
        }

        /** A secret. Left out, the stored one stays. */
        public Builder apiKey(String apiKey) {
            return set("api_key", apiKey);
        }

        /** A secret. Left out, the stored one stays. */
        public Builder webhookSecret(String webhookSecret) {
            return set("webhook_secret", webhookSecret);
        }

        public Builder accountSid(String accountSid) {
            return set("account_sid", accountSid);
        }

        /** A secret. Left out, the stored one stays. */
        public Builder authToken(String authToken) {
            return set("auth_token", authToken);
        }

        public Builder fromNumber(String fromNumber) {
            return set("from_number", fromNumber);
        }

        public Builder messagingServiceSid(String messagingServiceSid) {
            return set("messaging_service_sid", messagingServiceSid);
        }

        public Builder usercode(String usercode) {
            return set("usercode", usercode);
        }

        /** The sender name. */
        public Builder msgheader(String msgheader) {
            return set("msgheader", msgheader);
        }

        /** The İYS consent check: {@code 0} for none, {@code 11} for individuals, {@code 12} for merchants. */
        public Builder iysFilter(IysFilter iysFilter) {
            return set("iys_filter", iysFilter);
        }
    }
}
