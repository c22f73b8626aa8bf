// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** A provider's settings without its secrets. Which fields are present depends on the provider. */
public final class ChannelSettings extends Model {
    /** For the SDK's own use. */
    public static final Shape<ChannelSettings> SHAPE = new Shape<>(ChannelSettings::new, shape -> shape
            .field("auth_type", Decoder.text(ApnsAuthType::of))
            .field("key_id", Decoder.STRING)
            .field("team_id", Decoder.STRING)
            .field("bundle_id", Decoder.STRING)
            .field("environment", Decoder.text(ApnsEnvironment::of))
            .field("certificate_environment", Decoder.text(ApnsCertificateEnvironment::of))
            .field("certificate_subject", Decoder.STRING)
            .field("certificate_expires_at", Decoder.STRING)
            .field("project_id", Decoder.STRING)
            .field("client_email", Decoder.STRING)
            .field("subject", Decoder.STRING)
            .field("vapid_public_key", Decoder.STRING)
            .field("site_url", Decoder.STRING)
            .field("from_address", Decoder.STRING)
            .field("from_name", Decoder.STRING)
            .field("reply_to", Decoder.STRING)
            .field("postal_address", Decoder.STRING)
            .field("dkim_selector", Decoder.STRING)
            .field("host", Decoder.STRING)
            .field("port", Decoder.INTEGER)
            .field("secure", Decoder.BOOLEAN)
            .field("username", Decoder.STRING)
            .field("region", Decoder.STRING)
            .field("access_key_id", Decoder.STRING)
            .field("configuration_set", Decoder.STRING)
            .field("account_sid", Decoder.STRING)
            .field("from_number", Decoder.STRING)
            .field("messaging_service_sid", Decoder.STRING)
            .field("usercode", Decoder.STRING)
            .field("msgheader", Decoder.STRING)
            .field("iys_filter", Decoder.text(IysFilter::of)));

    private ChannelSettings(Fields fields) {
        super(fields);
    }

    /** How the app authenticates to APNs. May be null. */
    public ApnsAuthType getAuthType() {
        return get("auth_type");
    }

    /** May be null. */
    public String getKeyId() {
        return get("key_id");
    }

    /** May be null. */
    public String getTeamId() {
        return get("team_id");
    }

    /** May be null. */
    public String getBundleId() {
        return get("bundle_id");
    }

    /** Which APNs service is used. May be null. */
    public ApnsEnvironment getEnvironment() {
        return get("environment");
    }

    /** Where a certificate is valid. May be null. */
    public ApnsCertificateEnvironment getCertificateEnvironment() {
        return get("certificate_environment");
    }

    /** May be null. */
    public String getCertificateSubject() {
        return get("certificate_subject");
    }

    /** May be null. */
    public String getCertificateExpiresAt() {
        return get("certificate_expires_at");
    }

    /** May be null. */
    public String getProjectId() {
        return get("project_id");
    }

    /** May be null. */
    public String getClientEmail() {
        return get("client_email");
    }

    /** May be null. */
    public String getSubject() {
        return get("subject");
    }

    /** May be null. */
    public String getVapidPublicKey() {
        return get("vapid_public_key");
    }

    /** May be null. */
    public String getSiteUrl() {
        return get("site_url");
    }

    /** May be null. */
    public String getFromAddress() {
        return get("from_address");
    }

    /** May be null. */
    public String getFromName() {
        return get("from_name");
    }

    /** May be null. */
    public String getReplyTo() {
        return get("reply_to");
    }

    /** May be null. */
    public String getPostalAddress() {
        return get("postal_address");
    }

    /** May be null. */
    public String getDkimSelector() {
        return get("dkim_selector");
    }

    /** May be null. */
    public String getHost() {
        return get("host");
    }

    /** May be null. */
    public Integer getPort() {
        return get("port");
    }

    /** May be null. */
    public Boolean getSecure() {
        return get("secure");
    }

    /** May be null. */
    public String getUsername() {
        return get("username");
    }

    /** May be null. */
    public String getRegion() {
        return get("region");
    }

    /** May be null. */
    public String getAccessKeyId() {
        return get("access_key_id");
    }

    /** May be null. */
    public String getConfigurationSet() {
        return get("configuration_set");
    }

    /** May be null. */
    public String getAccountSid() {
        return get("account_sid");
    }

    /** May be null. */
    public String getFromNumber() {
        return get("from_number");
    }

    /** May be null. */
    public String getMessagingServiceSid() {
        return get("messaging_service_sid");
    }

    /** May be null. */
    public String getUsercode() {
        return get("usercode");
    }

    /** May be null. */
    public String getMsgheader() {
        return get("msgheader");
    }

    /**
     * The İYS consent check: {@code 0} for none, {@code 11} for individuals, {@code 12} for merchants. May be
     * null.
     */
    public IysFilter getIysFilter() {
        return get("iys_filter");
    }
}
