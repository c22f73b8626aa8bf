// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** A message to send: its target, content and send options. */
public final class NotificationInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<NotificationInput> SHAPE = new Shape<>(NotificationInput::new, shape -> shape
            .field("headings", Decoder.map(Decoder.STRING))
            .field("contents", Decoder.map(Decoder.STRING))
            .field("subtitle", Decoder.map(Decoder.STRING))
            .field("url", Decoder.STRING)
            .field("app_url", Decoder.STRING)
            .field("big_picture", Decoder.STRING)
            .field("data", Decoder.map(Decoder.STRING))
            .field("buttons", Decoder.list(Button.SHAPE))
            .field("custom_data", Decoder.map(Decoder.OBJECT))
            .field("ios_attachments", Decoder.map(Decoder.STRING))
            .field("ios_sound", Decoder.STRING)
            .field("ios_category", Decoder.STRING)
            .field("thread_id", Decoder.STRING)
            .field("ios_badge_type", Decoder.text(IosBadgeType::of))
            .field("ios_badge_count", Decoder.INTEGER)
            .field("ios_interruption_level", Decoder.text(IosInterruptionLevel::of))
            .field("ios_relevance_score", Decoder.DOUBLE)
            .field("target_content_identifier", Decoder.STRING)
            .field("content_available", Decoder.BOOLEAN)
            .field("mutable_content", Decoder.BOOLEAN)
            .field("android_channel_id", Decoder.STRING)
            .field("android_group", Decoder.STRING)
            .field("android_sound", Decoder.STRING)
            .field("small_icon", Decoder.STRING)
            .field("large_icon", Decoder.STRING)
            .field("android_accent_color", Decoder.STRING)
            .field("android_visibility", Decoder.INTEGER)
            .field("chrome_web_icon", Decoder.STRING)
            .field("chrome_web_image", Decoder.STRING)
            .field("chrome_web_badge", Decoder.STRING)
            .field("web_push_topic", Decoder.STRING)
            .field("web_buttons", Decoder.list(Button.SHAPE))
            .field("require_interaction", Decoder.BOOLEAN)
            .field("email_subject", Decoder.STRING)
            .field("email_preheader", Decoder.STRING)
            .field("email_body", Decoder.STRING)
            .field("email_mjml", Decoder.STRING)
            .field("email_from_name", Decoder.STRING)
            .field("email_from_address", Decoder.STRING)
            .field("email_reply_to_address", Decoder.STRING)
            .field("disable_email_click_tracking", Decoder.BOOLEAN)
            .field("sms_from", Decoder.STRING)
            .field("disable_sms_link_shortening", Decoder.BOOLEAN)
            .field("sms_media_urls", Decoder.list(Decoder.STRING))
            .field("add_to_inbox", Decoder.BOOLEAN)
            .field("inbox_ttl", Decoder.INTEGER)
            .field("send_after", Decoder.INSTANT)
            .field("delayed_option", Decoder.text(DelayedOption::of))
            .field("delivery_time_of_day", Decoder.STRING)
            .field("collapse_id", Decoder.STRING)
            .field("priority", Decoder.INTEGER)
            .field("ttl", Decoder.INTEGER)
            .field("throttle_rate_per_minute", Decoder.INTEGER)
            .field("frequency_cap_exempt", Decoder.BOOLEAN)
            .field("quiet_hours_exempt", Decoder.BOOLEAN)
            .field("one_per_user", Decoder.BOOLEAN)
            .field("include_unsubscribed", Decoder.BOOLEAN)
            .field("app_id", Decoder.STRING)
            .field("idempotency_key", Decoder.STRING)
            .field("target", Target.SHAPE)
            .field("template_id", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("labels", Decoder.list(Decoder.STRING))
            .field("category", Decoder.STRING));

    private NotificationInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Map<String, String> getHeadings() {
        return get("headings");
    }

    public Map<String, String> getContents() {
        return get("contents");
    }

    public Map<String, String> getSubtitle() {
        return get("subtitle");
    }

    public String getUrl() {
        return get("url");
    }

    public String getAppUrl() {
        return get("app_url");
    }

    public String getBigPicture() {
        return get("big_picture");
    }

    public Map<String, String> getData() {
        return get("data");
    }

    public List<Button> getButtons() {
        return get("buttons");
    }

    public Map<String, Object> getCustomData() {
        return get("custom_data");
    }

    public Map<String, String> getIosAttachments() {
        return get("ios_attachments");
    }

    public String getIosSound() {
        return get("ios_sound");
    }

    public String getIosCategory() {
        return get("ios_category");
    }

    public String getThreadId() {
        return get("thread_id");
    }

    public IosBadgeType getIosBadgeType() {
        return get("ios_badge_type");
    }

    public Integer getIosBadgeCount() {
        return get("ios_badge_count");
    }

    public IosInterruptionLevel getIosInterruptionLevel() {
        return get("ios_interruption_level");
    }

    public Double getIosRelevanceScore() {
        return get("ios_relevance_score");
    }

    public String getTargetContentIdentifier() {
        return get("target_content_identifier");
    }

    public Boolean getContentAvailable() {
        return get("content_available");
    }

    public Boolean getMutableContent() {
        return get("mutable_content");
    }

    public String getAndroidChannelId() {
        return get("android_channel_id");
    }

    public String getAndroidGroup() {
        return get("android_group");
    }

    public String getAndroidSound() {
        return get("android_sound");
    }

    public String getSmallIcon() {
        return get("small_icon");
    }

    public String getLargeIcon() {
        return get("large_icon");
    }

    public String getAndroidAccentColor() {
        return get("android_accent_color");
    }

    public Integer getAndroidVisibility() {
        return get("android_visibility");
    }

    public String getChromeWebIcon() {
        return get("chrome_web_icon");
    }

    public String getChromeWebImage() {
        return get("chrome_web_image");
    }

    public String getChromeWebBadge() {
        return get("chrome_web_badge");
    }

    public String getWebPushTopic() {
        return get("web_push_topic");
    }

    public List<Button> getWebButtons() {
        return get("web_buttons");
    }

    public Boolean getRequireInteraction() {
        return get("require_interaction");
    }

    public String getEmailSubject() {
        return get("email_subject");
    }

    public String getEmailPreheader() {
        return get("email_preheader");
    }

    public String getEmailBody() {
        return get("email_body");
    }

    public String getEmailMjml() {
        return get("email_mjml");
    }

    public String getEmailFromName() {
        return get("email_from_name");
    }

    public String getEmailFromAddress() {
        return get("email_from_address");
    }

    public String getEmailReplyToAddress() {
        return get("email_reply_to_address");
    }

    public Boolean getDisableEmailClickTracking() {
        return get("disable_email_click_tracking");
    }

    public String getSmsFrom() {
        return get("sms_from");
    }

    public Boolean getDisableSmsLinkShortening() {
        return get("disable_sms_link_shortening");
    }

    public List<String> getSmsMediaUrls() {
        return get("sms_media_urls");
    }

    public Boolean getAddToInbox() {
        return get("add_to_inbox");
    }

    public Integer getInboxTtl() {
        return get("inbox_ttl");
    }

    public Instant getSendAfter() {
        return get("send_after");
    }

    public DelayedOption getDelayedOption() {
        return get("delayed_option");
    }

    public String getDeliveryTimeOfDay() {
        return get("delivery_time_of_day");
    }

    public String getCollapseId() {
        return get("collapse_id");
    }

    public Integer getPriority() {
        return get("priority");
    }

    public Integer getTtl() {
        return get("ttl");
    }

    public Integer getThrottleRatePerMinute() {
        return get("throttle_rate_per_minute");
    }

    public Boolean getFrequencyCapExempt() {
        return get("frequency_cap_exempt");
    }

    public Boolean getQuietHoursExempt() {
        return get("quiet_hours_exempt");
    }

    public Boolean getOnePerUser() {
        return get("one_per_user");
    }

    public Boolean getIncludeUnsubscribed() {
        return get("include_unsubscribed");
    }

    public String getAppId() {
        return get("app_id");
    }

    public String getIdempotencyKey() {
        return get("idempotency_key");
    }

    public Target getTarget() {
        return get("target");
    }

    public String getTemplateId() {
        return get("template_id");
    }

    public String getName() {
        return get("name");
    }

    public List<String> getLabels() {
        return get("labels");
    }

    public String getCategory() {
        return get("category");
    }

    public static final class Builder extends Model.Builder<NotificationInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The title. Order matters, and {@code Map.of} has none: prefer {@code putHeading}. */
        public Builder headings(Map<String, String> headings) {
            return set("headings", headings);
        }

        public Builder putHeading(String key, String value) {
            return put("headings", key, value);
        }

        /**
         * The body of a push, and the text of an SMS. Order matters, and {@code Map.of} has none: prefer {@code
         * putContent}.
         */
        public Builder contents(Map<String, String> contents) {
            return set("contents", contents);
        }

        public Builder putContent(String key, String value) {
            return put("contents", key, value);
        }

        /** A line under the title. Order matters, and {@code Map.of} has none: prefer {@code putSubtitle}. */
        public Builder subtitle(Map<String, String> subtitle) {
            return set("subtitle", subtitle);
        }

        public Builder putSubtitle(String key, String value) {
            return put("subtitle", key, value);
        }

        /** Opened on a click. */
        public Builder url(String url) {
            return set("url", url);
        }

        /** Opened by mobile apps in place of {@code url}. */
        public Builder appUrl(String appUrl) {
            return set("app_url", appUrl);
        }

        /** A large image. */
        public Builder bigPicture(String bigPicture) {
            return set("big_picture", bigPicture);
        }

        /** Texts that are handed to your app with the push. */
        public Builder data(Map<String, String> data) {
            return set("data", data);
        }

        public Builder putData(String key, String value) {
            return put("data", key, value);
        }

        /** Action buttons on iOS and Android. */
        public Builder buttons(List<Button> buttons) {
            return set("buttons", buttons);
        }

        public Builder addButton(Button item) {
            return add("buttons", item);
        }

        /** Variables for Liquid, read as <code>custom_data.&#60;key&#62;</code>. */
        public Builder customData(Map<String, ?> customData) {
            return set("custom_data", customData);
        }

        public Builder putCustomData(String key, Object value) {
            return put("custom_data", key, value);
        }

        /** Media to attach on iOS, by an id of your choice. */
        public Builder iosAttachments(Map<String, String> iosAttachments) {
            return set("ios_attachments", iosAttachments);
        }

        public Builder putIosAttachment(String key, String value) {
            return put("ios_attachments", key, value);
        }

        /** A sound file in the iOS app. */
        public Builder iosSound(String iosSound) {
            return set("ios_sound", iosSound);
        }

        /** A notification category that the iOS app registered. */
        public Builder iosCategory(String iosCategory) {
            return set("ios_category", iosCategory);
        }

        /** iOS groups the notifications that share it. */
        public Builder threadId(String threadId) {
            return set("thread_id", threadId);
        }

        /** Whether the badge is left alone, set to {@code ios_badge_count} or raised by it. */
        public Builder iosBadgeType(IosBadgeType iosBadgeType) {
            return set("ios_badge_type", iosBadgeType);
        }

        /** The number that {@code ios_badge_type} applies. */
        public Builder iosBadgeCount(Integer iosBadgeCount) {
            return set("ios_badge_count", iosBadgeCount);
        }

        /** How far a notification may interrupt on iOS. */
        public Builder iosInterruptionLevel(IosInterruptionLevel iosInterruptionLevel) {
            return set("ios_interruption_level", iosInterruptionLevel);
        }

        /** The rank in the iOS notification summary, where 1 is highest. */
        public Builder iosRelevanceScore(Double iosRelevanceScore) {
            return set("ios_relevance_score", iosRelevanceScore);
        }

        /** The window of the iOS app to bring forward. */
        public Builder targetContentIdentifier(String targetContentIdentifier) {
            return set("target_content_identifier", targetContentIdentifier);
        }

        /** Wakes the app in the background. With it, a push needs no text. */
        public Builder contentAvailable(Boolean contentAvailable) {
            return set("content_available", contentAvailable);
        }

        /** Lets the iOS app's service extension change the notification. */
        public Builder mutableContent(Boolean mutableContent) {
            return set("mutable_content", mutableContent);
        }

        /** The Android notification channel. */
        public Builder androidChannelId(String androidChannelId) {
            return set("android_channel_id", androidChannelId);
        }

        /** Android groups the notifications that share it. */
        public Builder androidGroup(String androidGroup) {
            return set("android_group", androidGroup);
        }

        /** A sound resource in the Android app. */
        public Builder androidSound(String androidSound) {
            return set("android_sound", androidSound);
        }

        /** The Android resource for the status bar icon. */
        public Builder smallIcon(String smallIcon) {
            return set("small_icon", smallIcon);
        }

        /** A link, or the name of an Android resource. */
        public Builder largeIcon(String largeIcon) {
            return set("large_icon", largeIcon);
        }

        /** {@code RRGGBB} or {@code AARRGGBB}, without {@code #}. */
        public Builder androidAccentColor(String androidAccentColor) {
            return set("android_accent_color", androidAccentColor);
        }

        /** What the lock screen shows: 1 everything, 0 that there is a notification, -1 nothing. */
        public Builder androidVisibility(Integer androidVisibility) {
            return set("android_visibility", androidVisibility);
        }

        /** The icon in browsers. */
        public Builder chromeWebIcon(String chromeWebIcon) {
            return set("chrome_web_icon", chromeWebIcon);
        }

        /** A large image in browsers. */
        public Builder chromeWebImage(String chromeWebImage) {
            return set("chrome_web_image", chromeWebImage);
        }

        /** A small monochrome icon in browsers. */
        public Builder chromeWebBadge(String chromeWebBadge) {
            return set("chrome_web_badge", chromeWebBadge);
        }

        /** A web push replaces an undelivered one with the same topic. */
        public Builder webPushTopic(String webPushTopic) {
            return set("web_push_topic", webPushTopic);
        }

        /** Action buttons in browsers. */
        public Builder webButtons(List<Button> webButtons) {
            return set("web_buttons", webButtons);
        }

        public Builder addWebButton(Button item) {
            return add("web_buttons", item);
        }

        /** Keeps a web push on screen until the user acts on it. */
        public Builder requireInteraction(Boolean requireInteraction) {
            return set("require_interaction", requireInteraction);
        }

        public Builder emailSubject(String emailSubject) {
            return set("email_subject", emailSubject);
        }

        /** The preview that mail clients show after the subject. */
        public Builder emailPreheader(String emailPreheader) {
            return set("email_preheader", emailPreheader);
        }

        /** HTML or plain text. */
        public Builder emailBody(String emailBody) {
            return set("email_body", emailBody);
        }

        /** MJML source, as an alternative to {@code email_body}. */
        public Builder emailMjml(String emailMjml) {
            return set("email_mjml", emailMjml);
        }

        /** Replaces the channel's sender name. */
        public Builder emailFromName(String emailFromName) {
            return set("email_from_name", emailFromName);
        }

        /** Replaces the channel's sender address. */
        public Builder emailFromAddress(String emailFromAddress) {
            return set("email_from_address", emailFromAddress);
        }

        /** Where replies go. */
        public Builder emailReplyToAddress(String emailReplyToAddress) {
            return set("email_reply_to_address", emailReplyToAddress);
        }

        /** Leaves the email's links as they are. */
        public Builder disableEmailClickTracking(Boolean disableEmailClickTracking) {
            return set("disable_email_click_tracking", disableEmailClickTracking);
        }

        /** Replaces the channel's sender number or name. */
        public Builder smsFrom(String smsFrom) {
            return set("sms_from", smsFrom);
        }

        /** Leaves the links in an SMS as they are. */
        public Builder disableSmsLinkShortening(Boolean disableSmsLinkShortening) {
            return set("disable_sms_link_shortening", disableSmsLinkShortening);
        }

        /** Media to send as MMS. */
        public Builder smsMediaUrls(List<String> smsMediaUrls) {
            return set("sms_media_urls", smsMediaUrls);
        }

        public Builder addSmsMediaUrl(String item) {
            return add("sms_media_urls", item);
        }

        /** Also puts the message in each targeted user's inbox. */
        public Builder addToInbox(Boolean addToInbox) {
            return set("add_to_inbox", addToInbox);
        }

        /** Seconds until the inbox item expires. */
        public Builder inboxTtl(Integer inboxTtl) {
            return set("inbox_ttl", inboxTtl);
        }

        /** Holds the message until this time. A time in the past means now. */
        public Builder sendAfter(Instant sendAfter) {
            return set("send_after", sendAfter);
        }

        /**
         * When each recipient gets a message: {@code timezone} at {@code delivery_time_of_day} in their own zone,
         * {@code optimized} at a time chosen for them.
         */
        public Builder delayedOption(DelayedOption delayedOption) {
            return set("delayed_option", delayedOption);
        }

        /** The local time of delivery, which {@code delayed_option: timezone} needs. */
        public Builder deliveryTimeOfDay(String deliveryTimeOfDay) {
            return set("delivery_time_of_day", deliveryTimeOfDay);
        }

        /** On a device, a push replaces an earlier one with the same id. */
        public Builder collapseId(String collapseId) {
            return set("collapse_id", collapseId);
        }

        /** 10 delivers at once; 5 lets the device save power. */
        public Builder priority(Integer priority) {
            return set("priority", priority);
        }

        /** Seconds until an undelivered message expires. The default is the app's {@code defaultTtlSeconds}. */
        public Builder ttl(Integer ttl) {
            return set("ttl", ttl);
        }

        /** The most deliveries in a minute. 0 means no limit. */
        public Builder throttleRatePerMinute(Integer throttleRatePerMinute) {
            return set("throttle_rate_per_minute", throttleRatePerMinute);
        }

        /** Ignores the app's frequency caps. */
        public Builder frequencyCapExempt(Boolean frequencyCapExempt) {
            return set("frequency_cap_exempt", frequencyCapExempt);
        }

        /** Ignores the app's quiet hours. */
        public Builder quietHoursExempt(Boolean quietHoursExempt) {
            return set("quiet_hours_exempt", quietHoursExempt);
        }

        /** Sends to only one subscription of each user. */
        public Builder onePerUser(Boolean onePerUser) {
            return set("one_per_user", onePerUser);
        }

        /** Also sends to unsubscribed subscriptions, as a receipt or a password reset may need. */
        public Builder includeUnsubscribed(Boolean includeUnsubscribed) {
            return set("include_unsubscribed", includeUnsubscribed);
        }

        /** The app. A key that is bound to one app may leave it out. */
        public Builder appId(String appId) {
            return set("app_id", appId);
        }

        /** The same as the {@code Idempotency-Key} header. If both are sent, they must be equal. */
        public Builder idempotencyKey(String idempotencyKey) {
            return set("idempotency_key", idempotencyKey);
        }

        /**
         * Who is to get a message. A target without a selector, or with an unknown segment, is refused; one that
         * matches nobody is accepted. Required.
         */
        public Builder target(Target target) {
            return set("target", target);
        }

        /** A template to take the content from. Content in this request overrides it, field by field. */
        public Builder templateId(String templateId) {
            return set("template_id", templateId);
        }

        /** A name for reports. Recipients do not see it. */
        public Builder name(String name) {
            return set("name", name);
        }

        /** Your own labels, to find the message by. */
        public Builder labels(List<String> labels) {
            return set("labels", labels);
        }

        public Builder addLabel(String item) {
            return add("labels", item);
        }

        /** The key of a category. Users who opted out of it get nothing. */
        public Builder category(String category) {
            return set("category", category);
        }
    }
}
