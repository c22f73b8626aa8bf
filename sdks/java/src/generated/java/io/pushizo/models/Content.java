// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/**
 * What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient, and so may
 * links after their scheme.
 */
public final class Content extends Model {
    /** For the SDK's own use. */
    public static final Shape<Content> SHAPE = new Shape<>(Content::new, shape -> shape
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
            .field("inbox_ttl", Decoder.INTEGER));

    private Content(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** The title. May be null. */
    public Map<String, String> getHeadings() {
        return get("headings");
    }

    /** The body of a push, and the text of an SMS. May be null. */
    public Map<String, String> getContents() {
        return get("contents");
    }

    /** A line under the title. May be null. */
    public Map<String, String> getSubtitle() {
        return get("subtitle");
    }

    /** Opened on a click. May be null. */
    public String getUrl() {
        return get("url");
    }

    /** Opened by mobile apps in place of {@code url}. May be null. */
    public String getAppUrl() {
        return get("app_url");
    }

    /** A large image. May be null. */
    public String getBigPicture() {
        return get("big_picture");
    }

    /** Texts that are handed to your app with the push. May be null. */
    public Map<String, String> getData() {
        return get("data");
    }

    /** Action buttons on iOS and Android. May be null. */
    public List<Button> getButtons() {
        return get("buttons");
    }

    /** Variables for Liquid, read as <code>custom_data.&#60;key&#62;</code>. May be null. */
    public Map<String, Object> getCustomData() {
        return get("custom_data");
    }

    /** Media to attach on iOS, by an id of your choice. May be null. */
    public Map<String, String> getIosAttachments() {
        return get("ios_attachments");
    }

    /** A sound file in the iOS app. May be null. */
    public String getIosSound() {
        return get("ios_sound");
    }

    /** A notification category that the iOS app registered. May be null. */
    public String getIosCategory() {
        return get("ios_category");
    }

    /** iOS groups the notifications that share it. May be null. */
    public String getThreadId() {
        return get("thread_id");
    }

    /** Whether the badge is left alone, set to {@code ios_badge_count} or raised by it. May be null. */
    public IosBadgeType getIosBadgeType() {
        return get("ios_badge_type");
    }

    /** The number that {@code ios_badge_type} applies. May be null. */
    public Integer getIosBadgeCount() {
        return get("ios_badge_count");
    }

    /** How far a notification may interrupt on iOS. May be null. */
    public IosInterruptionLevel getIosInterruptionLevel() {
        return get("ios_interruption_level");
    }

    /** The rank in the iOS notification summary, where 1 is highest. May be null. */
    public Double getIosRelevanceScore() {
        return get("ios_relevance_score");
    }

    /** The window of the iOS app to bring forward. May be null. */
    public String getTargetContentIdentifier() {
        return get("target_content_identifier");
    }

    /** Wakes the app in the background. With it, a push needs no text. May be null. */
    public Boolean getContentAvailable() {
        return get("content_available");
    }

    /** Lets the iOS app's service extension change the notification. May be null. */
    public Boolean getMutableContent() {
        return get("mutable_content");
    }

    /** The Android notification channel. May be null. */
    public String getAndroidChannelId() {
        return get("android_channel_id");
    }

    /** Android groups the notifications that share it. May be null. */
    public String getAndroidGroup() {
        return get("android_group");
    }

    /** A sound resource in the Android app. May be null. */
    public String getAndroidSound() {
        return get("android_sound");
    }

    /** The Android resource for the status bar icon. May be null. */
    public String getSmallIcon() {
        return get("small_icon");
    }

    /** A link, or the name of an Android resource. May be null. */
    public String getLargeIcon() {
        return get("large_icon");
    }

    /** {@code RRGGBB} or {@code AARRGGBB}, without {@code #}. May be null. */
    public String getAndroidAccentColor() {
        return get("android_accent_color");
    }

    /** What the lock screen shows: 1 everything, 0 that there is a notification, -1 nothing. May be null. */
    public Integer getAndroidVisibility() {
        return get("android_visibility");
    }

    /** The icon in browsers. May be null. */
    public String getChromeWebIcon() {
        return get("chrome_web_icon");
    }

    /** A large image in browsers. May be null. */
    public String getChromeWebImage() {
        return get("chrome_web_image");
    }

    /** A small monochrome icon in browsers. May be null. */
    public String getChromeWebBadge() {
        return get("chrome_web_badge");
    }

    /** A web push replaces an undelivered one with the same topic. May be null. */
    public String getWebPushTopic() {
        return get("web_push_topic");
    }

    /** Action buttons in browsers. May be null. */
    public List<Button> getWebButtons() {
        return get("web_buttons");
    }

    /** Keeps a web push on screen until the user acts on it. May be null. */
    public Boolean getRequireInteraction() {
        return get("require_interaction");
    }

    /** May be null. */
    public String getEmailSubject() {
        return get("email_subject");
    }

    /** The preview that mail clients show after the subject. May be null. */
    public String getEmailPreheader() {
        return get("email_preheader");
    }

    /** HTML or plain text. May be null. */
    public String getEmailBody() {
        return get("email_body");
    }

    /** MJML source, as an alternative to {@code email_body}. May be null. */
    public String getEmailMjml() {
        return get("email_mjml");
    }

    /** Replaces the channel's sender name. May be null. */
    public String getEmailFromName() {
        return get("email_from_name");
    }

    /** Replaces the channel's sender address. May be null. */
    public String getEmailFromAddress() {
        return get("email_from_address");
    }

    /** Where replies go. May be null. */
    public String getEmailReplyToAddress() {
        return get("email_reply_to_address");
    }

    /** Leaves the email's links as they are. May be null. */
    public Boolean getDisableEmailClickTracking() {
        return get("disable_email_click_tracking");
    }

    /** Replaces the channel's sender number or name. May be null. */
    public String getSmsFrom() {
        return get("sms_from");
    }

    /** Leaves the links in an SMS as they are. May be null. */
    public Boolean getDisableSmsLinkShortening() {
        return get("disable_sms_link_shortening");
    }

    /** Media to send as MMS. May be null. */
    public List<String> getSmsMediaUrls() {
        return get("sms_media_urls");
    }

    /** Also puts the message in each targeted user's inbox. May be null. */
    public Boolean getAddToInbox() {
        return get("add_to_inbox");
    }

    /** Seconds until the inbox item expires. May be null. */
    public Integer getInboxTtl() {
        return get("inbox_ttl");
    }

    public static final class Builder extends Model.Builder<Content, Builder> {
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
    }
}
