// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/** How an app sends and how its clients behave. The field names are camelCase. */
public final class AppSettings extends Model {
    /** For the SDK's own use. */
    public static final Shape<AppSettings> SHAPE = new Shape<>(AppSettings::new, shape -> shape
            .field("quietHours", QuietHours.SHAPE)
            .field("frequencyCap", FrequencyCap.SHAPE)
            .field("frequencyCaps", Decoder.list(FrequencyRule.SHAPE))
            .field("defaultTtlSeconds", Decoder.INTEGER)
            .field("allowedOrigins", Decoder.list(Decoder.STRING))
            .field("identityVerificationRequired", Decoder.BOOLEAN)
            .field("campaignApprovalRequired", Decoder.BOOLEAN)
            .field("onboarding", OnboardingState.SHAPE)
            .field("webPush", WebPushSettings.SHAPE)
            .field("inApp", InAppSettings.SHAPE)
            .field("androidChannels", Decoder.list(AndroidChannel.SHAPE))
            .field("sms", SmsSettings.SHAPE)
            .field("preferenceCenter", PreferenceCenterSettings.SHAPE)
            .field("sdkSetup", SdkSetupState.SHAPE));

    private AppSettings(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** May be null. */
    public QuietHours getQuietHours() {
        return get("quietHours");
    }

    /** May be null. */
    public FrequencyCap getFrequencyCap() {
        return get("frequencyCap");
    }

    /** May be null. */
    public List<FrequencyRule> getFrequencyCaps() {
        return get("frequencyCaps");
    }

    /** The {@code ttl} of a message that gives none. May be null. */
    public Integer getDefaultTtlSeconds() {
        return get("defaultTtlSeconds");
    }

    /** The browser origins that may call {@code /sdk/v1}. Empty allows any. May be null. */
    public List<String> getAllowedOrigins() {
        return get("allowedOrigins");
    }

    /** Whether a client must prove who its user is. It is on for new apps. May be null. */
    public Boolean getIdentityVerificationRequired() {
        return get("identityVerificationRequired");
    }

    /** Whether a campaign waits for approval before it goes out. May be null. */
    public Boolean getCampaignApprovalRequired() {
        return get("campaignApprovalRequired");
    }

    /** Progress through the first steps in a dashboard. May be null. */
    public OnboardingState getOnboarding() {
        return get("onboarding");
    }

    /** How the browser client behaves. May be null. */
    public WebPushSettings getWebPush() {
        return get("webPush");
    }

    /** Rules for all in-app messages. May be null. */
    public InAppSettings getInApp() {
        return get("inApp");
    }

    /** May be null. */
    public List<AndroidChannel> getAndroidChannels() {
        return get("androidChannels");
    }

    /** Replies to SMS keywords. May be null. */
    public SmsSettings getSms() {
        return get("sms");
    }

    /** The page on which users choose what they get. May be null. */
    public PreferenceCenterSettings getPreferenceCenter() {
        return get("preferenceCenter");
    }

    /** May be null. */
    public SdkSetupState getSdkSetup() {
        return get("sdkSetup");
    }

    public static final class Builder extends Model.Builder<AppSettings, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Null is sent as {@code null}. */
        public Builder quietHours(QuietHours quietHours) {
            return setNullable("quietHours", quietHours);
        }

        /** Null is sent as {@code null}. */
        public Builder frequencyCap(FrequencyCap frequencyCap) {
            return setNullable("frequencyCap", frequencyCap);
        }

        public Builder frequencyCaps(List<FrequencyRule> frequencyCaps) {
            return set("frequencyCaps", frequencyCaps);
        }

        public Builder addFrequencyCap(FrequencyRule item) {
            return add("frequencyCaps", item);
        }

        /** The {@code ttl} of a message that gives none. */
        public Builder defaultTtlSeconds(Integer defaultTtlSeconds) {
            return set("defaultTtlSeconds", defaultTtlSeconds);
        }

        /** The browser origins that may call {@code /sdk/v1}. Empty allows any. */
        public Builder allowedOrigins(List<String> allowedOrigins) {
            return set("allowedOrigins", allowedOrigins);
        }

        public Builder addAllowedOrigin(String item) {
            return add("allowedOrigins", item);
        }

        /** Whether a client must prove who its user is. It is on for new apps. */
        public Builder identityVerificationRequired(Boolean identityVerificationRequired) {
            return set("identityVerificationRequired", identityVerificationRequired);
        }

        /** Whether a campaign waits for approval before it goes out. */
        public Builder campaignApprovalRequired(Boolean campaignApprovalRequired) {
            return set("campaignApprovalRequired", campaignApprovalRequired);
        }

        /** Progress through the first steps in a dashboard. */
        public Builder onboarding(OnboardingState onboarding) {
            return set("onboarding", onboarding);
        }

        /** How the browser client behaves. */
        public Builder webPush(WebPushSettings webPush) {
            return set("webPush", webPush);
        }

        /** Rules for all in-app messages. */
        public Builder inApp(InAppSettings inApp) {
            return set("inApp", inApp);
        }

        public Builder androidChannels(List<AndroidChannel> androidChannels) {
            return set("androidChannels", androidChannels);
        }

        public Builder addAndroidChannel(AndroidChannel item) {
            return add("androidChannels", item);
        }

        /** Replies to SMS keywords. */
        public Builder sms(SmsSettings sms) {
            return set("sms", sms);
        }

        /** The page on which users choose what they get. */
        public Builder preferenceCenter(PreferenceCenterSettings preferenceCenter) {
            return set("preferenceCenter", preferenceCenter);
        }

        /** Null is sent as {@code null}. */
        public Builder sdkSetup(SdkSetupState sdkSetup) {
            return setNullable("sdkSetup", sdkSetup);
        }
    }
}
