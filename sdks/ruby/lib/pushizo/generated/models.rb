# frozen_string_literal: true

# Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

module Pushizo
  # What the methods return.
  module Models
    # A notification channel that the Android client creates.
    class AndroidChannel < Model
      def id = @json["id"]
      def name = @json["name"]
      # How strongly a notification interrupts.
      def importance = @json["importance"]
      def description = @json["description"]
      def sound = @json["sound"]
      def vibration = @json["vibration"]
      def group = @json["group"]
    end

    # An API key, without its secret.
    class ApiKey < Model
      def id = @json["id"]
      def org_id = @json["org_id"]
      # Null for an organization-wide key.
      def app_id = @json["app_id"]
      def name = @json["name"]
      # The first characters of the secret, to recognise it by.
      def prefix = @json["prefix"]
      def scopes = @json["scopes"]
      # The addresses and CIDR ranges that may use the key. Empty allows any.
      def ip_allowlist = @json["ip_allowlist"]
      def created_by = @json["created_by"]
      def last_used_at = @last_used_at ||= parse_time(@json["last_used_at"])
      def expires_at = @expires_at ||= parse_time(@json["expires_at"])
      def revoked_at = @revoked_at ||= parse_time(@json["revoked_at"])
      def rotated_at = @rotated_at ||= parse_time(@json["rotated_at"])
      def created_at = @created_at ||= parse_time(@json["created_at"])
    end

    # All API keys of an app.
    class ApiKeyList < Model
      def data = @data ||= @json["data"]&.map { |item| ApiKey.wrap(item) }
    end

    # An API key with its secret, which is shown only this once.
    class ApiKeyWithSecret < Model
      def id = @json["id"]
      def org_id = @json["org_id"]
      # Null for an organization-wide key.
      def app_id = @json["app_id"]
      def name = @json["name"]
      # The first characters of the secret, to recognise it by.
      def prefix = @json["prefix"]
      def scopes = @json["scopes"]
      # The addresses and CIDR ranges that may use the key. Empty allows any.
      def ip_allowlist = @json["ip_allowlist"]
      def created_by = @json["created_by"]
      def last_used_at = @last_used_at ||= parse_time(@json["last_used_at"])
      def expires_at = @expires_at ||= parse_time(@json["expires_at"])
      def revoked_at = @revoked_at ||= parse_time(@json["revoked_at"])
      def rotated_at = @rotated_at ||= parse_time(@json["rotated_at"])
      def created_at = @created_at ||= parse_time(@json["created_at"])
      # The secret.
      def key = @json["key"]
    end

    # One audience, with its settings.
    class App < Model
      def id = @json["id"]
      def org_id = @json["org_id"]
      def name = @json["name"]
      def slug = @json["slug"]
      # The language of users who have none.
      def default_language = @json["default_language"]
      # An IANA time zone, such as `Europe/Istanbul`.
      def timezone = @json["timezone"]
      def icon_url = @json["icon_url"]
      # The platforms that an app uses.
      def platform_flags = @platform_flags ||= PlatformFlags.wrap(@json["platform_flags"])
      # How an app sends and how its clients behave. The field names are camelCase.
      def settings = @settings ||= AppSettings.wrap(@json["settings"])
      # Whether an organization or an app can be used.
      def status = @json["status"]
      # Which proof of a user clients may give: an `identity_hash`, an ES256 token, or either.
      def identity_verification_mode = @json["identity_verification_mode"]
      def created_at = @created_at ||= parse_time(@json["created_at"])
      def updated_at = @updated_at ||= parse_time(@json["updated_at"])
    end

    # All apps.
    class AppList < Model
      def data = @data ||= @json["data"]&.map { |item| App.wrap(item) }
    end

    # How an app sends and how its clients behave. The field names are camelCase.
    class AppSettings < Model
      def quiet_hours = @quiet_hours ||= QuietHours.wrap(@json["quietHours"])
      def frequency_cap = @frequency_cap ||= FrequencyCap.wrap(@json["frequencyCap"])
      def frequency_caps = @frequency_caps ||= @json["frequencyCaps"]&.map { |item| FrequencyRule.wrap(item) }
      # The `ttl` of a message that gives none.
      def default_ttl_seconds = @json["defaultTtlSeconds"]
      # The browser origins that may call `/sdk/v1`. Empty allows any.
      def allowed_origins = @json["allowedOrigins"]
      # Whether a client must prove who its user is. It is on for new apps.
      def identity_verification_required = @json["identityVerificationRequired"]
      # Whether a campaign waits for approval before it goes out.
      def campaign_approval_required = @json["campaignApprovalRequired"]
      # Progress through the first steps in a dashboard.
      def onboarding = @onboarding ||= OnboardingState.wrap(@json["onboarding"])
      # How the browser client behaves.
      def web_push = @web_push ||= WebPushSettings.wrap(@json["webPush"])
      # Rules for all in-app messages.
      def in_app = @in_app ||= InAppSettings.wrap(@json["inApp"])
      def android_channels = @android_channels ||= @json["androidChannels"]&.map { |item| AndroidChannel.wrap(item) }
      # Replies to SMS keywords.
      def sms = @sms ||= SmsSettings.wrap(@json["sms"])
      # The page on which users choose what they get.
      def preference_center = @preference_center ||= PreferenceCenterSettings.wrap(@json["preferenceCenter"])
      def sdk_setup = @sdk_setup ||= SdkSetupState.wrap(@json["sdkSetup"])
    end

    # One app's share of the usage.
    class AppUsage < Model
      def app_id = @json["app_id"]
      def name = @json["name"]
      def messages_sent = @json["messages_sent"]
      def active_subscriptions = @json["active_subscriptions"]
      # Users who were active in the last 30 days.
      def mau = @json["mau"]
    end

    # One change, and who made it.
    class AuditEntry < Model
      def id = @json["id"]
      def org_id = @json["org_id"]
      def app_id = @json["app_id"]
      # What was done, such as `api_key.rotate`.
      def action = @json["action"]
      # The kind of author of a change.
      def actor_type = @json["actor_type"]
      def actor_id = @json["actor_id"]
      # The kind of resource that was changed.
      def target_type = @json["target_type"]
      def target_id = @json["target_id"]
      # More about the change. It holds no secrets.
      def metadata = @json["metadata"]
      def ip = @json["ip"]
      def request_id = @json["request_id"]
      def created_at = @created_at ||= parse_time(@json["created_at"])
    end

    # A page of the audit log.
    class AuditEntryPage < Model
      # Pass it as `cursor` for the next page. Null on the last page.
      def next_cursor = @json["next_cursor"]
      # Whether another page follows.
      def has_more = @json["has_more"]
      def data = @data ||= @json["data"]&.map { |item| AuditEntry.wrap(item) }
    end

    # An action button on a notification.
    class Button < Model
      # Your name for the button, reported when it is clicked.
      def id = @json["id"]
      # The label.
      def text = @json["text"]
      # An image beside the label.
      def icon = @json["icon"]
      # Opened on a click.
      def url = @json["url"]
    end

    # A message to an audience, sent once or on a schedule. Each run makes one notification.
    class Campaign < Model
      def id = @json["id"]
      def app_id = @json["app_id"]
      def name = @json["name"]
      # How a campaign is started.
      def type = @json["type"]
      # Where a campaign is in its life. One that awaits approval is a `draft`.
      def status = @json["status"]
      # Your own labels, for filtering.
      def labels = @json["labels"]
      # The key of a notification category. Users who opted out of it are suppressed.
      def category = @json["category"]
      # Who gets a campaign. `all` and `segments` select; the other fields narrow, and `filters` alone selects from
      # everyone.
      def audience = @audience ||= CampaignAudience.wrap(@json["audience"])
      # What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient, and so may
      # links after their scheme.
      def content = @content ||= Content.wrap(@json["content"])
      # The template that supplies the content.
      def template_id = @json["template_id"]
      # Pins a version of the template. Null means the latest.
      def template_version = @json["template_version"]
      # When and how fast a campaign is delivered.
      def delivery = @delivery ||= CampaignDeliveryOptions.wrap(@json["delivery"])
      def recurrence = @recurrence ||= CampaignRecurrence.wrap(@json["recurrence"])
      # The state of approval. Fields that do not apply are absent.
      def approval = @approval ||= CampaignApproval.wrap(@json["approval"])
      # The settings and outcome of an A/B test. Empty when the campaign has none.
      def ab_test = @ab_test ||= CampaignAbTest.wrap(@json["ab_test"])
      def variants = @variants ||= @json["variants"]&.map { |item| CampaignVariant.wrap(item) }
      # Totals over all of a campaign's runs. An absent count is 0.
      def stats = @stats ||= CampaignCounts.wrap(@json["stats"])
      # Runs started so far.
      def run_count = @json["run_count"]
      # The size of the audience when it was last counted.
      def estimated_recipients = @json["estimated_recipients"]
      # Why the campaign failed.
      def error = @json["error"]
      # The key or account that created it.
      def created_by = @json["created_by"]
      # The time of a single scheduled run.
      def send_at = @send_at ||= parse_time(@json["send_at"])
      # When the next run is due.
      def next_run_at = @next_run_at ||= parse_time(@json["next_run_at"])
      # When the latest run started.
      def last_run_at = @last_run_at ||= parse_time(@json["last_run_at"])
      # When the first run started.
      def started_at = @started_at ||= parse_time(@json["started_at"])
      # When the campaign ended.
      def completed_at = @completed_at ||= parse_time(@json["completed_at"])
      def created_at = @created_at ||= parse_time(@json["created_at"])
      def updated_at = @updated_at ||= parse_time(@json["updated_at"])
    end

    # The settings and outcome of an A/B test. Empty when the campaign has none.
    class CampaignAbTest < Model
      # Whether the variants are tested on a part of the audience first.
      def enabled = @json["enabled"]
      # The share of the audience that gets the test. The rest gets the winner.
      def test_percentage = @json["test_percentage"]
      # How the winner of an A/B test is picked.
      def winner = @winner ||= CampaignWinnerRule.wrap(@json["winner"])
      # How far an A/B test has come.
      def phase = @json["phase"]
      # The variant that won.
      def winner_variant_id = @json["winner_variant_id"]
      # Who or what picked the winner.
      def decided_by = @json["decided_by"]
      # When the winner was picked.
      def decided_at = @decided_at ||= parse_time(@json["decided_at"])
      # The result of a z-test between the leading variants.
      def significance = @significance ||= CampaignSignificance.wrap(@json["significance"])
    end

    # The state of approval. Fields that do not apply are absent.
    class CampaignApproval < Model
      # Whether the app demands approval before a campaign goes out.
      def required = @json["required"]
      # The action that waits for approval.
      def pending_action = @json["pending_action"]
      # Who asked to send or schedule.
      def requested_by = @json["requested_by"]
      def requested_at = @requested_at ||= parse_time(@json["requested_at"])
      # Who approved.
      def approved_by = @json["approved_by"]
      def approved_at = @approved_at ||= parse_time(@json["approved_at"])
    end

    # Who gets a campaign. `all` and `segments` select; the other fields narrow, and `filters` alone selects from
    # everyone.
    class CampaignAudience < Model
      # Selects every subscribed user.
      def all = @json["all"]
      # Ids of the segments to include.
      def segments = @json["segments"]
      # Ids of the segments to leave out.
      def exclude_segments = @json["exclude_segments"]
      # Conditions that a user must meet.
      def filters = @filters ||= Filter.wrap(@json["filters"])
      # Only these channels.
      def channels = @json["channels"]
      # Only subscriptions that are marked as test devices.
      def test_devices_only = @json["test_devices_only"]
    end

    # A campaign's counts on one channel.
    class CampaignChannelStats < Model
      # A way to reach a user.
      def channel = @json["channel"]
      # Subscriptions selected.
      def targeted = @json["targeted"]
      # Deliveries that a provider accepted.
      def sent = @json["sent"]
      # Deliveries that failed.
      def failed = @json["failed"]
      # Deliveries opened.
      def opened = @json["opened"]
      # Deliveries clicked.
      def clicked = @json["clicked"]
    end

    # Totals over all of a campaign's runs. An absent count is 0.
    class CampaignCounts < Model
      # Runs started.
      def runs = @json["runs"]
      # Subscriptions selected.
      def targeted = @json["targeted"]
      # Deliveries held back, such as by an opt-out.
      def suppressed = @json["suppressed"]
      # Deliveries that a provider accepted.
      def sent = @json["sent"]
      # Deliveries confirmed as received.
      def delivered = @json["delivered"]
      # Deliveries that failed.
      def failed = @json["failed"]
      # Deliveries opened.
      def opened = @json["opened"]
      # Deliveries clicked.
      def clicked = @json["clicked"]
      # Deliveries that led to an outcome.
      def converted = @json["converted"]
      # Deliveries that bounced.
      def bounced = @json["bounced"]
      # Deliveries reported as spam.
      def complained = @json["complained"]
      # Deliveries that led to an opt-out.
      def unsubscribed = @json["unsubscribed"]
      # SMS parts sent.
      def sms_segments = @json["sms_segments"]
    end

    # When and how fast a campaign is delivered.
    class CampaignDeliveryOptions < Model
      # When each recipient gets the message: at once, at `delivery_time_of_day` in their own time zone, or at a time
      # picked for them.
      def timezone_mode = @json["timezone_mode"]
      # The local time to deliver at. `per_user_timezone` needs it.
      def delivery_time_of_day = @json["delivery_time_of_day"]
      # The most deliveries in a minute. 0 means no limit.
      def throttle_per_minute = @json["throttle_per_minute"]
      # Seconds after which an undelivered message expires.
      def ttl = @json["ttl"]
      # 10 delivers at once; 5 lets the device save power.
      def priority = @json["priority"]
      # A newer push with the same value replaces this one on the device.
      def collapse_id = @json["collapse_id"]
      # Skips the app's frequency caps.
      def frequency_cap_exempt = @json["frequency_cap_exempt"]
      # Skips the app's quiet hours.
      def quiet_hours_exempt = @json["quiet_hours_exempt"]
      # Reaches each user on one subscription only.
      def one_per_user = @json["one_per_user"]
    end

    # A campaign's counts in one hour.
    class CampaignHourStats < Model
      # The start of the hour.
      def hour = @hour ||= parse_time(@json["hour"])
      # Deliveries that a provider accepted.
      def sent = @json["sent"]
      # Deliveries that failed.
      def failed = @json["failed"]
      # Deliveries opened.
      def opened = @json["opened"]
      # Deliveries clicked.
      def clicked = @json["clicked"]
    end

    # A page of campaigns.
    class CampaignPage < Model
      # Pass it as `cursor` for the next page. Null on the last page.
      def next_cursor = @json["next_cursor"]
      # Whether another page follows.
      def has_more = @json["has_more"]
      def data = @data ||= @json["data"]&.map { |item| Campaign.wrap(item) }
    end

    # A campaign's rates, from 0 to 1. A rate is null when its divisor is 0.
    class CampaignRates < Model
      def delivery_rate = @json["delivery_rate"]
      def open_rate = @json["open_rate"]
      def click_rate = @json["click_rate"]
      def failure_rate = @json["failure_rate"]
      def conversion_rate = @json["conversion_rate"]
    end

    # A repeating schedule.
    class CampaignRecurrence < Model
      # A cron expression of five fields, such as `0 9 * * 1`.
      def cron = @json["cron"]
      # No run starts after this time. Null means no end.
      def until = @until ||= parse_time(@json["until"])
      # The IANA time zone of `cron`. The default is the app's.
      def timezone = @json["timezone"]
    end

    # The result of a z-test between the leading variants.
    class CampaignSignificance < Model
      # How likely so large a difference is by chance alone.
      def p_value = @json["p_value"]
      # Whether `p_value` is below 0.05.
      def significant = @json["significant"]
      # The rate by which variants are compared.
      def metric = @json["metric"]
    end

    # The results of a campaign.
    class CampaignStats < Model
      # A message to an audience, sent once or on a schedule. Each run makes one notification.
      def campaign = @campaign ||= Campaign.wrap(@json["campaign"])
      # A campaign's rates, from 0 to 1. A rate is null when its divisor is 0.
      def rates = @rates ||= CampaignRates.wrap(@json["rates"])
      def channels = @channels ||= @json["channels"]&.map { |item| CampaignChannelStats.wrap(item) }
      def hourly = @hourly ||= @json["hourly"]&.map { |item| CampaignHourStats.wrap(item) }
      # Failed deliveries by error.
      def errors = @errors ||= @json["errors"]&.map { |item| ErrorCount.wrap(item) }
      # The notifications that its runs made.
      def messages = @messages ||= @json["messages"]&.map { |item| Message.wrap(item) }
    end

    # One version of a campaign's content.
    class CampaignVariant < Model
      def id = @json["id"]
      def name = @json["name"]
      # The variant's share of the recipients. The weights add up to 100.
      def weight_percent = @json["weight_percent"]
      # Overrides the campaign's content.
      def content = @content ||= Content.wrap(@json["content"])
      # A control group gets nothing. At most one variant is the control.
      def is_control = @json["is_control"]
      # Its place in the list, from 0.
      def position = @json["position"]
    end

    # The results of one variant. Rates are from 0 to 1.
    class CampaignVariantResult < Model
      def variant_id = @json["variant_id"]
      def name = @json["name"]
      # The variant's share of the recipients. The weights add up to 100.
      def weight_percent = @json["weight_percent"]
      # A control group gets nothing. At most one variant is the control.
      def is_control = @json["is_control"]
      # Subscriptions selected.
      def targeted = @json["targeted"]
      # Deliveries that a provider accepted.
      def sent = @json["sent"]
      # Deliveries confirmed as received.
      def delivered = @json["delivered"]
      # Deliveries opened.
      def opened = @json["opened"]
      # Deliveries clicked.
      def clicked = @json["clicked"]
      # Deliveries that led to an outcome.
      def converted = @json["converted"]
      # Recipients who got nothing because they are in the control group.
      def holdout = @json["holdout"]
      def open_rate = @json["open_rate"]
      def click_rate = @json["click_rate"]
      def conversion_rate = @json["conversion_rate"]
    end

    # A comparison of a campaign's variants.
    class CampaignVariantStats < Model
      # The settings and outcome of an A/B test. Empty when the campaign has none.
      def ab_test = @ab_test ||= CampaignAbTest.wrap(@json["ab_test"])
      # The id of the variant that is ahead.
      def leader = @json["leader"]
      # The result of a z-test between the leading variants.
      def significance = @significance ||= CampaignSignificance.wrap(@json["significance"])
      def variants = @variants ||= @json["variants"]&.map { |item| CampaignVariantResult.wrap(item) }
    end

    # How the winner of an A/B test is picked.
    class CampaignWinnerRule < Model
      # Whether you or the server picks the winning variant.
      def mode = @json["mode"]
      # The rate by which variants are compared.
      def metric = @json["metric"]
      # Minutes from the start of the test until `auto` decides.
      def evaluate_after_minutes = @json["evaluate_after_minutes"]
    end

    # A kind of message that users can opt in to or out of.
    class Category < Model
      def id = @json["id"]
      def app_id = @json["app_id"]
      # Names the category in messages and preferences.
      def key = @json["key"]
      # The name that users see, by two-letter language code.
      def name = @json["name"]
      # The explanation that users see, by two-letter language code.
      def description = @json["description"]
      # The channels that it applies to. Null means all.
      def channels = @json["channels"]
      # Whether a user who has made no choice gets its messages.
      def default_opted_in = @json["default_opted_in"]
      # Its place in the list, lowest first.
      def position = @json["position"]
      # How many users opted out of it.
      def opted_out_users = @json["opted_out_users"]
      def created_at = @created_at ||= parse_time(@json["created_at"])
      def updated_at = @updated_at ||= parse_time(@json["updated_at"])
    end

    # The categories of an app.
    class CategoryList < Model
      def data = @data ||= @json["data"]&.map { |item| Category.wrap(item) }
    end

    # How one channel is set up.
    class ChannelConfig < Model
      # A way to reach a user.
      def channel = @json["channel"]
      def provider = @json["provider"]
      # Whether a channel has a provider that works.
      def status = @json["status"]
      # A provider's settings without its secrets. Which fields are present depends on the provider.
      def config = @config ||= ChannelSettings.wrap(@json["config"])
      # Whether a credential is stored.
      def has_secret = @json["has_secret"]
      # Whether a secret for the provider's callbacks is stored.
      def has_hook = @json["has_hook"]
      def last_error = @json["last_error"]
      def suspended_reason = @json["suspended_reason"]
      def dns_check = @dns_check ||= DnsCheck.wrap(@json["dns_check"])
      def last_validated_at = @last_validated_at ||= parse_time(@json["last_validated_at"])
      def updated_at = @updated_at ||= parse_time(@json["updated_at"])
    end

    # Every channel of an app.
    class ChannelConfigList < Model
      def data = @data ||= @json["data"]&.map { |item| ChannelConfig.wrap(item) }
    end

    # A provider's settings without its secrets. Which fields are present depends on the provider.
    class ChannelSettings < Model
      # How the app authenticates to APNs.
      def auth_type = @json["auth_type"]
      def key_id = @json["key_id"]
      def team_id = @json["team_id"]
      def bundle_id = @json["bundle_id"]
      # Which APNs service is used.
      def environment = @json["environment"]
      # Where a certificate is valid.
      def certificate_environment = @json["certificate_environment"]
      def certificate_subject = @json["certificate_subject"]
      def certificate_expires_at = @json["certificate_expires_at"]
      def project_id = @json["project_id"]
      def client_email = @json["client_email"]
      def subject = @json["subject"]
      def vapid_public_key = @json["vapid_public_key"]
      def site_url = @json["site_url"]
      def from_address = @json["from_address"]
      def from_name = @json["from_name"]
      def reply_to = @json["reply_to"]
      def postal_address = @json["postal_address"]
      def dkim_selector = @json["dkim_selector"]
      def host = @json["host"]
      def port = @json["port"]
      def secure = @json["secure"]
      def username = @json["username"]
      def region = @json["region"]
      def access_key_id = @json["access_key_id"]
      def configuration_set = @json["configuration_set"]
      def account_sid = @json["account_sid"]
      def from_number = @json["from_number"]
      def messaging_service_sid = @json["messaging_service_sid"]
      def usercode = @json["usercode"]
      def msgheader = @json["msgheader"]
      # The İYS consent check: `0` for none, `11` for individuals, `12` for merchants.
      def iys_filter = @json["iys_filter"]
    end

    # The outcome of checking a channel.
    class ChannelValidation < Model
      def ok = @json["ok"]
      def kind = @json["kind"]
      def code = @json["code"]
      def message = @json["message"]
      def details = @json["details"]
      # How one channel is set up.
      def channel = @channel ||= ChannelConfig.wrap(@json["channel"])
    end

    # What a click does when a tab of the site is already open.
    class ClickBehavior < Model
      # Which open tabs count as the same page.
      def match = @json["match"]
      # Whether that tab loads the link or only comes forward.
      def action = @json["action"]
    end

    # What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient, and so may
    # links after their scheme.
    class Content < Model
      # The title.
      def headings = @json["headings"]
      # The body of a push, and the text of an SMS.
      def contents = @json["contents"]
      # A line under the title.
      def subtitle = @json["subtitle"]
      # Opened on a click.
      def url = @json["url"]
      # Opened by mobile apps in place of `url`.
      def app_url = @json["app_url"]
      # A large image.
      def big_picture = @json["big_picture"]
      # Texts that are handed to your app with the push.
      def data = @json["data"]
      # Action buttons on iOS and Android.
      def buttons = @buttons ||= @json["buttons"]&.map { |item| Button.wrap(item) }
      # Variables for Liquid, read as `custom_data.<key>`.
      def custom_data = @json["custom_data"]
      # Media to attach on iOS, by an id of your choice.
      def ios_attachments = @json["ios_attachments"]
      # A sound file in the iOS app.
      def ios_sound = @json["ios_sound"]
      # A notification category that the iOS app registered.
      def ios_category = @json["ios_category"]
      # iOS groups the notifications that share it.
      def thread_id = @json["thread_id"]
      # Whether the badge is left alone, set to `ios_badge_count` or raised by it.
      def ios_badge_type = @json["ios_badge_type"]
      # The number that `ios_badge_type` applies.
      def ios_badge_count = @json["ios_badge_count"]
      # How far a notification may interrupt on iOS.
      def ios_interruption_level = @json["ios_interruption_level"]
      # The rank in the iOS notification summary, where 1 is highest.
      def ios_relevance_score = @json["ios_relevance_score"]
      # The window of the iOS app to bring forward.
      def target_content_identifier = @json["target_content_identifier"]
      # Wakes the app in the background. With it, a push needs no text.
      def content_available = @json["content_available"]
      # Lets the iOS app's service extension change the notification.
      def mutable_content = @json["mutable_content"]
      # The Android notification channel.
      def android_channel_id = @json["android_channel_id"]
      # Android groups the notifications that share it.
      def android_group = @json["android_group"]
      # A sound resource in the Android app.
      def android_sound = @json["android_sound"]
      # The Android resource for the status bar icon.
      def small_icon = @json["small_icon"]
      # A link, or the name of an Android resource.
      def large_icon = @json["large_icon"]
      # `RRGGBB` or `AARRGGBB`, without `#`.
      def android_accent_color = @json["android_accent_color"]
      # What the lock screen shows: 1 everything, 0 that there is a notification, -1 nothing.
      def android_visibility = @json["android_visibility"]
      # The icon in browsers.
      def chrome_web_icon = @json["chrome_web_icon"]
      # A large image in browsers.
      def chrome_web_image = @json["chrome_web_image"]
      # A small monochrome icon in browsers.
      def chrome_web_badge = @json["chrome_web_badge"]
      # A web push replaces an undelivered one with the same topic.
      def web_push_topic = @json["web_push_topic"]
      # Action buttons in browsers.
      def web_buttons = @web_buttons ||= @json["web_buttons"]&.map { |item| Button.wrap(item) }
      # Keeps a web push on screen until the user acts on it.
      def require_interaction = @json["require_interaction"]
      def email_subject = @json["email_subject"]
      # The preview that mail clients show after the subject.
      def email_preheader = @json["email_preheader"]
      # HTML or plain text.
      def email_body = @json["email_body"]
      # MJML source, as an alternative to `email_body`.
      def email_mjml = @json["email_mjml"]
      # Replaces the channel's sender name.
      def email_from_name = @json["email_from_name"]
      # Replaces the channel's sender address.
      def email_from_address = @json["email_from_address"]
      # Where replies go.
      def email_reply_to_address = @json["email_reply_to_address"]
      # Leaves the email's links as they are.
      def disable_email_click_tracking = @json["disable_email_click_tracking"]
      # Replaces the channel's sender number or name.
      def sms_from = @json["sms_from"]
      # Leaves the links in an SMS as they are.
      def disable_sms_link_shortening = @json["disable_sms_link_shortening"]
      # Media to send as MMS.
      def sms_media_urls = @json["sms_media_urls"]
      # Also puts the message in each targeted user's inbox.
      def add_to_inbox = @json["add_to_inbox"]
      # Seconds until the inbox item expires.
      def inbox_ttl = @json["inbox_ttl"]
    end

    # Conversions over a period.
    class ConversionsReport < Model
      # The start of the period.
      def from = @from ||= parse_time(@json["from"])
      # The end of the period.
      def to = @to ||= parse_time(@json["to"])
      # Conversions by how a message led to them.
      def totals = @totals ||= ConversionsReportTotals.wrap(@json["totals"])
      # The totals of the equally long period just before. Null unless `compare` is true.
      def previous = @previous ||= ConversionsReportTotals.wrap(@json["previous"])
      def by_campaign = @by_campaign ||= @json["by_campaign"]&.map { |item| ConversionsReportCampaign.wrap(item) }
      def rows = @rows ||= @json["rows"]&.map { |item| ConversionsReportRow.wrap(item) }
    end

    # The conversions credited to one campaign.
    class ConversionsReportCampaign < Model
      def conversions = @json["conversions"]
      # Conversions after an open or a click.
      def direct = @json["direct"]
      # Conversions after a message that arrived but was not opened.
      def influenced = @json["influenced"]
      # Conversions that no message gets the credit for.
      def unattributed = @json["unattributed"]
      # The sum of the conversions' `value`.
      def revenue = @json["revenue"]
      # Null for what belongs to no campaign.
      def campaign_id = @json["campaign_id"]
      def name = @json["name"]
      # Deliveries that a provider accepted.
      def sent = @json["sent"]
      # `conversions` over `sent`. Null when nothing was sent.
      def conversion_rate = @json["conversion_rate"]
    end

    # The conversions of one day.
    class ConversionsReportRow < Model
      def date = @json["date"]
      def conversions = @json["conversions"]
      # The sum of the conversions' `value`.
      def revenue = @json["revenue"]
    end

    # Conversions by how a message led to them.
    class ConversionsReportTotals < Model
      def conversions = @json["conversions"]
      # Conversions after an open or a click.
      def direct = @json["direct"]
      # Conversions after a message that arrived but was not opened.
      def influenced = @json["influenced"]
      # Conversions that no message gets the credit for.
      def unattributed = @json["unattributed"]
      # The sum of the conversions' `value`.
      def revenue = @json["revenue"]
    end

    # A subscribe control inside the page.
    class CustomLink < Model
      def enabled = @json["enabled"]
      # How the control looks.
      def style = @json["style"]
      # How large the control is.
      def size = @json["size"]
      # Whether subscribers see a control to leave.
      def unsubscribe_enabled = @json["unsubscribeEnabled"]
      # The colours of the control.
      def color = @color ||= CustomLinkColor.wrap(@json["color"])
      # The texts, by two-letter language code.
      def texts = @texts ||= @json["texts"]&.transform_values { |item| CustomLinkText.wrap(item) }
    end

    # The colours of the control.
    class CustomLinkColor < Model
      # A colour as `#RRGGBB`.
      def button = @json["button"]
      # A colour as `#RRGGBB`.
      def text = @json["text"]
    end

    # The wording of the control in one language.
    class CustomLinkText < Model
      def subscribe = @json["subscribe"]
      def unsubscribe = @json["unsubscribe"]
      def explanation = @json["explanation"]
    end

    # The usage of one UTC day.
    class DailyUsage < Model
      def date = @json["date"]
      def messages_sent = @json["messages_sent"]
      def api_requests = @json["api_requests"]
      def events_ingested = @json["events_ingested"]
    end

    # One message to one subscription.
    class Delivery < Model
      def id = @json["id"]
      def message_id = @json["message_id"]
      def subscription_id = @json["subscription_id"]
      def user_id = @json["user_id"]
      # A way to reach a user.
      def channel = @json["channel"]
      # The service that carried it, such as `apns`.
      def provider = @json["provider"]
      # The progress of a delivery. Opens and clicks are times on the delivery, not statuses.
      def status = @json["status"]
      # How often sending was tried.
      def attempt_count = @json["attempt_count"]
      # The provider's id for it.
      def provider_message_id = @json["provider_message_id"]
      # Names the cause of a failure.
      def error_code = @json["error_code"]
      # The cause of a failure, in words.
      def error_message = @json["error_message"]
      # Why it was held back.
      def suppression_reason = @json["suppression_reason"]
      # The time that it is held until.
      def send_after = @send_after ||= parse_time(@json["send_after"])
      def sent_at = @sent_at ||= parse_time(@json["sent_at"])
      def delivered_at = @delivered_at ||= parse_time(@json["delivered_at"])
      def opened_at = @opened_at ||= parse_time(@json["opened_at"])
      def clicked_at = @clicked_at ||= parse_time(@json["clicked_at"])
      def failed_at = @failed_at ||= parse_time(@json["failed_at"])
      def created_at = @created_at ||= parse_time(@json["created_at"])
    end

    # A page of deliveries.
    class DeliveryPage < Model
      # Pass it as `cursor` for the next page. Null on the last page.
      def next_cursor = @json["next_cursor"]
      # Whether another page follows.
      def has_more = @json["has_more"]
      def data = @data ||= @json["data"]&.map { |item| Delivery.wrap(item) }
    end

    # What is known of the device behind a subscription.
    class Device < Model
      def model = @json["model"]
      # The operating system.
      def os = @json["os"]
      def os_version = @json["os_version"]
      # The version of your app.
      def app_version = @json["app_version"]
      # The version of the client SDK.
      def sdk_version = @json["sdk_version"]
      # The kind of client SDK, such as `ios`.
      def sdk_platform = @json["sdk_platform"]
      # The mobile network.
      def carrier = @json["carrier"]
      # A language tag, such as `tr-TR`.
      def locale = @json["locale"]
      # An IANA time zone, such as `Europe/Istanbul`.
      def timezone = @json["timezone"]
      # Whether it can take pushes. While false, a push subscription is `pending`.
      def push_capable = @json["push_capable"]
      # The APNs environment that issued a token.
      def push_environment = @json["push_environment"]
    end

    # The DKIM record against what it should be.
    class DkimCheck < Model
      def ok = @json["ok"]
      # What was found.
      def record = @json["record"]
      def expected = @json["expected"]
      def selector = @json["selector"]
    end

    # The DNS records of the sending domain.
    class DnsCheck < Model
      def domain = @json["domain"]
      def checked_at = @checked_at ||= parse_time(@json["checked_at"])
      def issues = @json["issues"]
      # One DNS record against what it should be.
      def spf = @spf ||= DnsRecordCheck.wrap(@json["spf"])
      # One DNS record against what it should be.
      def dmarc = @dmarc ||= DnsRecordCheck.wrap(@json["dmarc"])
      # The DKIM record against what it should be.
      def dkim = @dkim ||= DkimCheck.wrap(@json["dkim"])
    end

    # One DNS record against what it should be.
    class DnsRecordCheck < Model
      def ok = @json["ok"]
      # What was found.
      def record = @json["record"]
      def expected = @json["expected"]
    end

    # Opens and clicks over a period.
    class EngagementReport < Model
      # The start of the period.
      def from = @from ||= parse_time(@json["from"])
      # The end of the period.
      def to = @to ||= parse_time(@json["to"])
      # A count of opens and clicks.
      def totals = @totals ||= EngagementReportTotals.wrap(@json["totals"])
      # The totals of the equally long period just before. Null unless `compare` is true.
      def previous = @previous ||= EngagementReportTotals.wrap(@json["previous"])
      # The app's time zone, in which days and hours are counted.
      def timezone = @json["timezone"]
      # A heat map of weekdays by hours.
      def cells = @cells ||= @json["cells"]&.map { |item| EngagementReportCell.wrap(item) }
      def rows = @rows ||= @json["rows"]&.map { |item| EngagementReportRow.wrap(item) }
    end

    # The opens and clicks in one hour of the week.
    class EngagementReportCell < Model
      # Deliveries that were opened.
      def opened = @json["opened"]
      # Deliveries with a click.
      def clicked = @json["clicked"]
      # From 0, Sunday, to 6, Saturday.
      def weekday = @json["weekday"]
      # From 0 to 23.
      def hour = @json["hour"]
    end

    # The opens and clicks of one day.
    class EngagementReportRow < Model
      # Deliveries that were opened.
      def opened = @json["opened"]
      # Deliveries with a click.
      def clicked = @json["clicked"]
      def date = @json["date"]
    end

    # A count of opens and clicks.
    class EngagementReportTotals < Model
      # Deliveries that were opened.
      def opened = @json["opened"]
      # Deliveries with a click.
      def clicked = @json["clicked"]
    end

    # How often deliveries failed for one reason.
    class ErrorCount < Model
      # The `error_code` of the deliveries.
      def code = @json["code"]
      def count = @json["count"]
    end

    # The events of one day.
    class EventDailyCount < Model
      def date = @json["date"]
      # The number of events.
      def count = @json["count"]
      # The distinct users behind them.
      def users = @json["users"]
    end

    # The settings and statistics of one event name.
    class EventDefinition < Model
      def id = @json["id"]
      def app_id = @json["app_id"]
      def name = @json["name"]
      # Its name in reports.
      def display_name = @json["display_name"]
      # The JSON type of each property that has been seen.
      def properties_schema = @json["properties_schema"]
      # Whether the event counts as a conversion.
      def is_conversion = @json["is_conversion"]
      # Counts at most one conversion for each user and message.
      def outcome_unique = @json["outcome_unique"]
      # Also counts conversions that follow no message.
      def outcome_unattributed = @json["outcome_unattributed"]
      def first_seen_at = @first_seen_at ||= parse_time(@json["first_seen_at"])
      def last_seen_at = @last_seen_at ||= parse_time(@json["last_seen_at"])
      # The events in the last 30 days.
      def count_30d = @json["count_30d"]
      def created_at = @created_at ||= parse_time(@json["created_at"])
      def updated_at = @updated_at ||= parse_time(@json["updated_at"])
    end

    # An event definition with its recent activity.
    class EventDefinitionDetail < Model
      def id = @json["id"]
      def app_id = @json["app_id"]
      def name = @json["name"]
      # Its name in reports.
      def display_name = @json["display_name"]
      # The JSON type of each property that has been seen.
      def properties_schema = @json["properties_schema"]
      # Whether the event counts as a conversion.
      def is_conversion = @json["is_conversion"]
      # Counts at most one conversion for each user and message.
      def outcome_unique = @json["outcome_unique"]
      # Also counts conversions that follow no message.
      def outcome_unattributed = @json["outcome_unattributed"]
      def first_seen_at = @first_seen_at ||= parse_time(@json["first_seen_at"])
      def last_seen_at = @last_seen_at ||= parse_time(@json["last_seen_at"])
      # The events in the last 30 days.
      def count_30d = @json["count_30d"]
      def created_at = @created_at ||= parse_time(@json["created_at"])
      def updated_at = @updated_at ||= parse_time(@json["updated_at"])
      # The last 30 days.
      def daily = @daily ||= @json["daily"]&.map { |item| EventDailyCount.wrap(item) }
      # The properties that have been seen.
      def properties = @properties ||= @json["properties"]&.map { |item| EventPropertySummary.wrap(item) }
    end

    # A page of event definitions.
    class EventDefinitionPage < Model
      # Pass it as `cursor` for the next page. Null on the last page.
      def next_cursor = @json["next_cursor"]
      # Whether another page follows.
      def has_more = @json["has_more"]
      def data = @data ||= @json["data"]&.map { |item| EventDefinition.wrap(item) }
    end

    # A property seen on an event.
    class EventPropertySummary < Model
      def key = @json["key"]
      # Its JSON type.
      def type = @json["type"]
      # Its commonest values.
      def values = @values ||= @json["values"]&.map { |item| EventPropertyValue.wrap(item) }
    end

    # A value of an event property.
    class EventPropertyValue < Model
      # The value, as text.
      def value = @json["value"]
      # The events that had it.
      def count = @json["count"]
    end

    # The acknowledgement of a batch of events.
    class EventsAccepted < Model
      # How many events were stored.
      def accepted = @json["accepted"]
    end

    # Events over a period.
    class EventsReport < Model
      # The start of the period.
      def from = @from ||= parse_time(@json["from"])
      # The end of the period.
      def to = @to ||= parse_time(@json["to"])
      # A count of events.
      def totals = @totals ||= EventsReportTotals.wrap(@json["totals"])
      # The totals of the equally long period just before. Null unless `compare` is true.
      def previous = @previous ||= EventsReportTotals.wrap(@json["previous"])
      # What a row of the events report stands for.
      def group_by = @json["group_by"]
      # The event that was asked for. Null means all.
      def name = @json["name"]
      def rows = @rows ||= @json["rows"]&.map { |item| EventsReportRow.wrap(item) }
    end

    # The events of one day or name.
    class EventsReportRow < Model
      def count = @json["count"]
      # The distinct users behind the events.
      def users = @json["users"]
      # The date or the name of the event.
      def key = @json["key"]
    end

    # A count of events.
    class EventsReportTotals < Model
      def count = @json["count"]
      # The distinct users behind the events.
      def users = @json["users"]
    end

    # A CSV file made in the background.
    class Export < Model
      def id = @json["id"]
      def app_id = @json["app_id"]
      # What the rows of an export are.
      def type = @json["type"]
      # Narrows the rows of an export.
      def filters = @filters ||= ExportFilters.wrap(@json["filters"])
      # The progress of background work.
      def status = @json["status"]
      def row_count = @json["row_count"]
      def error = @json["error"]
      # A signed link that needs no API key, set once the export is completed.
      def download_url = @json["download_url"]
      def requested_by = @json["requested_by"]
      # When the file and its link expire.
      def expires_at = @expires_at ||= parse_time(@json["expires_at"])
      def completed_at = @completed_at ||= parse_time(@json["completed_at"])
      def created_at = @created_at ||= parse_time(@json["created_at"])
    end

    # Narrows the rows of an export.
    class ExportFilters < Model
      # Only rows from this time on.
      def from = @from ||= parse_time(@json["from"])
      # Only rows before this time.
      def to = @to ||= parse_time(@json["to"])
      # Only events with this name.
      def name = @json["name"]
      # Only subscriptions or deliveries with this status.
      def status = @json["status"]
      # A way to reach a user.
      def channel = @json["channel"]
      def message_id = @json["message_id"]
      def campaign_id = @json["campaign_id"]
      def segment_id = @json["segment_id"]
    end

    # A page of exports.
    class ExportPage < Model
      # Pass it as `cursor` for the next page. Null on the last page.
      def next_cursor = @json["next_cursor"]
      # Whether another page follows.
      def has_more = @json["has_more"]
      def data = @data ||= @json["data"]&.map { |item| Export.wrap(item) }
    end

    # Selects the users who satisfy every group given. It holds at most 100 conditions, nested at most 5 deep.
    class Filter < Model
      # Every one of these must match.
      def all = @all ||= @json["all"]&.map { |item| FilterNode.wrap(item) }
      # At least one of these must match.
      def any = @any ||= @json["any"]&.map { |item| FilterNode.wrap(item) }
      # None of these may match.
      def none = @none ||= @json["none"]&.map { |item| FilterNode.wrap(item) }
    end

    # Either a condition (`field`, `op`, `value`) or a group (`all`, `any`, `none`), never both.
    class FilterNode < Model
      # What to test: `tag:<key>`, `property:<key>`, `alias:<label>`, `event:<name>`, `external_id`, `session_count`,
      # `usage_seconds`, `first_seen_at`, `last_active_at` or `created_at`. With `channel`, `status`, `test_device` or
      # `device:<key>`, any one subscription of the user may match.
      def field = @json["field"]
      # How a condition compares. A missing value satisfies only `neq`, `not_in`, `not_exists` and `not_within_days`.
      def op = @json["op"]
      # What to compare with: a text of up to 256 characters, a number or a boolean. `in` and `not_in` take a list of
      # up to 2,000, `within_days` and `not_within_days` a number of days, `exists` and `not_exists` nothing.
      def value = @json["value"]
      # Every one of these must match.
      def all = @all ||= @json["all"]&.map { |item| FilterNode.wrap(item) }
      # At least one of these must match.
      def any = @any ||= @json["any"]&.map { |item| FilterNode.wrap(item) }
      # None of these may match.
      def none = @none ||= @json["none"]&.map { |item| FilterNode.wrap(item) }
    end

    # The most messages that a user gets in a span of hours.
    class FrequencyCap < Model
      def max = @json["max"]
      def window_hours = @json["windowHours"]
    end

    # The most messages that a user gets in a span of time, on some channels.
    class FrequencyRule < Model
      def max = @json["max"]
      # A span of time.
      def window = @window ||= FrequencyWindow.wrap(@json["window"])
      # The default is every channel.
      def channels = @json["channels"]
    end

    # A span of time.
    class FrequencyWindow < Model
      def value = @json["value"]
      # A unit of time.
      def unit = @json["unit"]
    end

    # The same funnel in the period just before.
    class FunnelComparison < Model
      # The users at each step.
      def steps = @json["steps"]
      # The users of the last step over those of the first.
      def overall_rate = @json["overall_rate"]
    end

    # How many users got through a series of events.
    class FunnelReport < Model
      # The start of the period.
      def from = @from ||= parse_time(@json["from"])
      # The end of the period.
      def to = @to ||= parse_time(@json["to"])
      # How long a user had from the first step to the last.
      def window_hours = @json["window_hours"]
      # The users of the last step over those of the first. Null when nobody started.
      def overall_rate = @json["overall_rate"]
      def steps = @steps ||= @json["steps"]&.map { |item| FunnelStep.wrap(item) }
      # Null unless `compare` is true.
      def previous = @previous ||= FunnelComparison.wrap(@json["previous"])
    end

    # The users who got as far as one step.
    class FunnelStep < Model
      # The name of the event.
      def name = @json["name"]
      def users = @json["users"]
      # The share of the step before that got here. Null on the first step, or when that step had nobody.
      def conversion_rate = @json["conversion_rate"]
      # The users lost since the step before.
      def drop_off = @json["drop_off"]
    end

    # A P-256 public key.
    class IdentityKey < Model
      def id = @json["id"]
      # What a token names the key by.
      def kid = @json["kid"]
      # The signature algorithm.
      def alg = @json["alg"]
      # The key as a JWK.
      def public_jwk = @json["public_jwk"]
      def label = @json["label"]
      def created_at = @created_at ||= parse_time(@json["created_at"])
      def revoked_at = @revoked_at ||= parse_time(@json["revoked_at"])
    end

    # All identity keys of an app.
    class IdentityKeyList < Model
      def data = @data ||= @json["data"]&.map { |item| IdentityKey.wrap(item) }
    end

    # A file being loaded in the background.
    class Import < Model
      def id = @json["id"]
      def app_id = @json["app_id"]
      # `csv_users` is your own list of users; `onesignal_players` is OneSignal's subscription export.
      def type = @json["type"]
      # The progress of background work.
      def status = @json["status"]
      def file_name = @json["file_name"]
      # What an import has done so far.
      def stats = @stats ||= ImportStats.wrap(@json["stats"])
      # Why the whole import failed.
      def error = @json["error"]
      # A CSV of the refused rows, each with its line and cause.
      def error_report_url = @json["error_report_url"]
      def requested_by = @json["requested_by"]
      def completed_at = @completed_at ||= parse_time(@json["completed_at"])
      def created_at = @created_at ||= parse_time(@json["created_at"])
    end

    # A page of imports.
    class ImportPage < Model
      # Pass it as `cursor` for the next page. Null on the last page.
      def next_cursor = @json["next_cursor"]
      # Whether another page follows.
      def has_more = @json["has_more"]
      def data = @data ||= @json["data"]&.map { |item| Import.wrap(item) }
    end

    # What an import has done so far.
    class ImportStats < Model
      def processed = @json["processed"]
      def created_users = @json["created_users"]
      def updated_users = @json["updated_users"]
      def created_subscriptions = @json["created_subscriptions"]
      def skipped = @json["skipped"]
      def errors = @json["errors"]
    end

    # What a tap on a button does.
    class InAppAction < Model
      # One of `dismiss`, `url`, `deeplink`, `tags`, `push_prompt`, `outcome`.
      def type = @json["type"]
      # A URL of any scheme, so that deep links pass.
      def url = @json["url"]
      # Short texts by key, for targeting and templates.
      def tags = @json["tags"]
      # The name of the outcome.
      def name = @json["name"]
      # Its worth, such as a price.
      def value = @json["value"]
    end

    # Who may see a message. An empty audience is everyone.
    class InAppAudience < Model
      # Ids of the segments to include.
      def included_segments = @json["included_segments"]
      # Ids of the segments to leave out.
      def excluded_segments = @json["excluded_segments"]
    end

    # One part of what a message shows.
    class InAppBlock < Model
      # One of `image`, `title`, `body`, `button`.
      def type = @json["type"]
      # The picture, by HTTP or HTTPS.
      def url = @json["url"]
      # Text for screen readers.
      def alt = @json["alt"]
      # Text by language code. A recipient gets their language, else `en`, else the first entry.
      def text = @json["text"]
      # Your id for the button, reported with its clicks.
      def id = @json["id"]
      # What a tap on a button does.
      def action = @action ||= InAppAction.wrap(@json["action"])
      # A colour as `#RRGGBB`.
      def background_color = @json["background_color"]
      # A colour as `#RRGGBB`.
      def text_color = @json["text_color"]
    end

    # What a message looks like.
    class InAppDisplay < Model
      # Where a message appears on the screen.
      def layout = @json["layout"]
      # Its parts, from top to bottom.
      def blocks = @blocks ||= @json["blocks"]&.map { |item| InAppBlock.wrap(item) }
      # A colour as `#RRGGBB`.
      def background_color = @json["background_color"]
      # A colour as `#RRGGBB`.
      def text_color = @json["text_color"]
      # Whether the user can close it without a button. The default is true.
      def dismissible = @json["dismissible"]
      # Closes it after this many seconds.
      def auto_dismiss_seconds = @json["auto_dismiss_seconds"]
    end

    # How often one user sees a message.
    class InAppFrequency < Model
      # The most times that it is shown.
      def max_impressions = @json["max_impressions"]
      # The least time between two showings.
      def min_interval_seconds = @json["min_interval_seconds"]
      # Stops showing it after a click or a dismissal.
      def stop_after_interaction = @json["stop_after_interaction"]
    end

    # A message that your app shows while it is open.
    class InAppMessage < Model
      def id = @json["id"]
      def app_id = @json["app_id"]
      # Where an in-app message is in its life. Only an `active` one is shown.
      def status = @json["status"]
      def name = @json["name"]
      # Of the messages that match, the highest is shown. A new message has 0.
      def priority = @json["priority"]
      # Conditions that must all hold.
      def triggers = @triggers ||= @json["triggers"]&.map { |item| InAppTrigger.wrap(item) }
      # Takes the place of `triggers`: the message shows when all conditions of any one group hold.
      def trigger_groups
        @trigger_groups ||=
          @json["trigger_groups"]&.map { |item| item&.map { |item2| InAppTrigger.wrap(item2) } }
      end
      # What a message looks like.
      def display = @display ||= InAppDisplay.wrap(@json["display"])
      # Displays to test against each other.
      def variants = @variants ||= @json["variants"]&.map { |item| InAppVariant.wrap(item) }
      # Who may see a message. An empty audience is everyone.
      def audience = @audience ||= InAppAudience.wrap(@json["audience"])
      # How often one user sees a message.
      def frequency = @frequency ||= InAppFrequency.wrap(@json["frequency"])
      # Shows the message only through a journey's `show_in_app` node.
      def journey_only = @json["journey_only"]
      # It is not shown before this time.
      def start_at = @start_at ||= parse_time(@json["start_at"])
      # It is not shown after this time, which must follow `start_at`.
      def end_at = @end_at ||= parse_time(@json["end_at"])
      # The results of an in-app message.
      def stats = @stats ||= InAppStats.wrap(@json["stats"])
      def variant_stats = @variant_stats ||= @json["variant_stats"]&.map { |item| InAppVariantStats.wrap(item) }
      def created_at = @created_at ||= parse_time(@json["created_at"])
      def updated_at = @updated_at ||= parse_time(@json["updated_at"])
    end

    # A page of in-app messages.
    class InAppMessagePage < Model
      # Pass it as `cursor` for the next page. Null on the last page.
      def next_cursor = @json["next_cursor"]
      # Whether another page follows.
      def has_more = @json["has_more"]
      def data = @data ||= @json["data"]&.map { |item| InAppMessage.wrap(item) }
    end

    # Rules for all in-app messages.
    class InAppSettings < Model
      # The least time between any two.
      def min_interval_seconds = @json["minIntervalSeconds"]
    end

    # The results of an in-app message.
    class InAppStats < Model
      # Times shown.
      def impressions = @json["impressions"]
      # Times clicked.
      def clicks = @json["clicks"]
      # Times closed by the user.
      def dismissals = @json["dismissals"]
      # Users who saw it.
      def unique_users = @json["unique_users"]
      # Clicks divided by impressions, or 0 with no impressions.
      def ctr = @json["ctr"]
    end

    # A condition for showing a message, which the device checks.
    class InAppTrigger < Model
      # One of `session_start`, `session_duration`, `event`, `screen`, `trigger`.
      def kind = @json["kind"]
      # The least length of the session.
      def seconds = @json["seconds"]
      # The name of the screen.
      def name = @json["name"]
      # The key under which the app sets the value.
      def key = @json["key"]
      # How a trigger key is compared. `eq` and `neq` compare two numbers as numbers and anything else as text, `neq`
      # holds for an unset key, and `gt` and `lt` need two numbers.
      def op = @json["op"]
      # What to compare with. `exists` needs none.
      def value = @json["value"]
    end

    # One version of a message's display.
    class InAppVariant < Model
      # Your id for the variant, unique in the message.
      def id = @json["id"]
      def name = @json["name"]
      # The variant's share of the users. The weights add up to 100.
      def weight_percent = @json["weight_percent"]
      # What a message looks like.
      def display = @display ||= InAppDisplay.wrap(@json["display"])
    end

    # The results of one variant.
    class InAppVariantStats < Model
      def variant_id = @json["variant_id"]
      # Times shown.
      def impressions = @json["impressions"]
      # Times clicked.
      def clicks = @json["clicks"]
      # Clicks divided by impressions, or 0 with no impressions.
      def ctr = @json["ctr"]
    end

    # A message in a user's inbox, as it was rendered for them.
    class InboxItem < Model
      def id = @json["id"]
      def message_id = @json["message_id"]
      def title = @json["title"]
      def body = @json["body"]
      # Opened on a click.
      def url = @json["url"]
      def image_url = @json["image_url"]
      # The `data` of the message.
      def data = @json["data"]
      # Whether it has been read.
      def read = @json["read"]
      def read_at = @read_at ||= parse_time(@json["read_at"])
      def archived_at = @archived_at ||= parse_time(@json["archived_at"])
      # When it leaves the inbox. Null means never.
      def expires_at = @expires_at ||= parse_time(@json["expires_at"])
      def created_at = @created_at ||= parse_time(@json["created_at"])
    end

    # A page of inbox items.
    class InboxPage < Model
      # Pass it as `cursor` for the next page. Null on the last page.
      def next_cursor = @json["next_cursor"]
      # Whether another page follows.
      def has_more = @json["has_more"]
      def data = @data ||= @json["data"]&.map { |item| InboxItem.wrap(item) }
      # The unread items in the whole inbox, without archived ones.
      def unread_count = @json["unread_count"]
    end

    # The result of marking an inbox as read.
    class InboxReadAll < Model
      # How many items were unread.
      def updated = @json["updated"]
      # The unread items in the whole inbox, without archived ones.
      def unread_count = @json["unread_count"]
    end

    # An automated series of steps that each user goes through on their own.
    class Journey < Model
      def id = @json["id"]
      def app_id = @json["app_id"]
      def name = @json["name"]
      def description = @json["description"]
      # Where a journey is in its life. Only an `active` one admits users.
      def status = @json["status"]
      # The published version. Null before the first publish.
      def current_version = @json["current_version"]
      # The version being edited. Null when there are no unpublished changes.
      def draft_version = @json["draft_version"]
      # The kind of its trigger node.
      def trigger_kind = @json["trigger_kind"]
      # Counts of a journey's runs.
      def summary = @summary ||= JourneySummary.wrap(@json["summary"])
      # When it was last published.
      def published_at = @published_at ||= parse_time(@json["published_at"])
      # The key or account that created it.
      def created_by = @json["created_by"]
      def created_at = @created_at ||= parse_time(@json["created_at"])
      def updated_at = @updated_at ||= parse_time(@json["updated_at"])
    end

    # A journey with its graph.
    class JourneyDetail < Model
      def id = @json["id"]
      def app_id = @json["app_id"]
      def name = @json["name"]
      def description = @json["description"]
      # Where a journey is in its life. Only an `active` one admits users.
      def status = @json["status"]
      # The published version. Null before the first publish.
      def current_version = @json["current_version"]
      # The version being edited. Null when there are no unpublished changes.
      def draft_version = @json["draft_version"]
      # The kind of its trigger node.
      def trigger_kind = @json["trigger_kind"]
      # Counts of a journey's runs.
      def summary = @summary ||= JourneySummary.wrap(@json["summary"])
      # When it was last published.
      def published_at = @published_at ||= parse_time(@json["published_at"])
      # The key or account that created it.
      def created_by = @json["created_by"]
      def created_at = @created_at ||= parse_time(@json["created_at"])
      def updated_at = @updated_at ||= parse_time(@json["updated_at"])
      # The draft or, when there is none, the published version.
      def editing = @editing ||= JourneyVersion.wrap(@json["editing"])
      # The problems in `editing`.
      def issues = @issues ||= @json["issues"]&.map { |item| JourneyIssue.wrap(item) }
    end

    # A link from one node to the next.
    class JourneyEdge < Model
      # Your id for the edge, unique in the graph.
      def id = @json["id"]
      # The id of the node that it leaves.
      def source = @json["source"]
      # The id of the node that it leads to.
      def target = @json["target"]
      # The way out of `source`. The default is `next`.
      def source_handle = @json["sourceHandle"]
    end

    # An event that counts as a success during a run.
    class JourneyGoal < Model
      # Your id for the goal, unique in the journey.
      def id = @json["id"]
      # The event that reaches the goal.
      def event_name = @json["event_name"]
      # Whether reaching the goal ends the run.
      def exit = @json["exit"]
    end

    # How often a goal was reached.
    class JourneyGoalStats < Model
      def goal_id = @json["goal_id"]
      # Runs that reached it.
      def reached = @json["reached"]
    end

    # The steps of a journey and the links between them, in the layout of React Flow.
    class JourneyGraph < Model
      def nodes = @nodes ||= @json["nodes"]&.map { |item| JourneyNode.wrap(item) }
      def edges = @edges ||= @json["edges"]&.map { |item| JourneyEdge.wrap(item) }
    end

    # A problem in a graph or its settings.
    class JourneyIssue < Model
      # The kind of problem, for programs.
      def code = @json["code"]
      # What is wrong, for people.
      def message = @json["message"]
      # The node concerned.
      def node_id = @json["node_id"]
      # The edge concerned.
      def edge_id = @json["edge_id"]
    end

    # One step of a journey.
    class JourneyNode < Model
      # Your id for the node, unique in the graph.
      def id = @json["id"]
      # What a node does.
      def type = @json["type"]
      # Where an editor draws a node. It has no effect on runs.
      def position = @position ||= JourneyPosition.wrap(@json["position"])
      # A node's settings. Its type decides which fields apply, and publishing checks that those it needs are there.
      def data = @data ||= JourneyNodeData.wrap(@json["data"])
    end

    # A node's settings. Its type decides which fields apply, and publishing checks that those it needs are there.
    class JourneyNodeData < Model
      # A name to display, on any node.
      def label = @json["label"]
      # For `trigger`.
      def trigger = @trigger ||= JourneyTrigger.wrap(@json["trigger"])
      # What a send node sends. It overrides the template.
      def content = @content ||= Content.wrap(@json["content"])
      # The template that supplies a send node's content.
      def template_id = @json["template_id"]
      # The key of a send node's notification category. Users who opted out of it get nothing.
      def category = @json["category"]
      # The message that `show_in_app` shows.
      def in_app_message_id = @json["in_app_message_id"]
      # For `wait`.
      def wait = @wait ||= JourneyWait.wrap(@json["wait"])
      # For `branch`: users who match leave by `yes`, the others by `no`.
      def filter = @filter ||= Filter.wrap(@json["filter"])
    end

    # Counts of the runs that came to one node.
    class JourneyNodeStats < Model
      def node_id = @json["node_id"]
      # What a node does.
      def node_type = @json["node_type"]
      # Runs that reached the node.
      def entered = @json["entered"]
      # Runs that finished it.
      def completed = @json["completed"]
      # Runs that wait at it.
      def waiting_now = @json["waiting_now"]
      # Runs that skipped it.
      def skipped = @json["skipped"]
      # Runs that failed at it.
      def failed = @json["failed"]
      # Runs by the handle that they left by.
      def branches = @json["branches"]
      # A send node's delivery counts, such as `sent` and `opened`.
      def messages = @json["messages"]
      def variants = @variants ||= @json["variants"]&.map { |item| JourneyVariantStats.wrap(item) }
    end

    # A page of journeys.
    class JourneyPage < Model
      # Pass it as `cursor` for the next page. Null on the last page.
      def next_cursor = @json["next_cursor"]
      # Whether another page follows.
      def has_more = @json["has_more"]
      def data = @data ||= @json["data"]&.map { |item| Journey.wrap(item) }
    end

    # Where an editor draws a node. It has no effect on runs.
    class JourneyPosition < Model
      def x = @json["x"]
      def y = @json["y"]
    end

    # A newly published version.
    class JourneyPublishResult < Model
      # An automated series of steps that each user goes through on their own.
      def journey = @journey ||= Journey.wrap(@json["journey"])
      # The number of the version.
      def version = @json["version"]
      # Warnings that did not stop the publish.
      def issues = @issues ||= @json["issues"]&.map { |item| JourneyIssue.wrap(item) }
    end

    # The rule for entering a journey more than once.
    class JourneyReEntry < Model
      # Whether a user may enter again once their run has ended.
      def mode = @json["mode"]
    end

    # One user's way through a journey.
    class JourneyRun < Model
      def id = @json["id"]
      def journey_id = @json["journey_id"]
      def user_id = @json["user_id"]
      # Your own id for the user.
      def external_id = @json["external_id"]
      # The version that the user entered, and stays on.
      def version = @json["version"]
      # Where a user's run stands. `active` and `waiting` runs are open.
      def status = @json["status"]
      # The node that the run is at.
      def current_node_id = @json["current_node_id"]
      # Why the run ended.
      def exit_reason = @json["exit_reason"]
      # The goal that the user reached.
      def goal_id = @json["goal_id"]
      def entered_at = @entered_at ||= parse_time(@json["entered_at"])
      # When the run next moves on.
      def next_action_at = @next_action_at ||= parse_time(@json["next_action_at"])
      # When the run ended.
      def completed_at = @completed_at ||= parse_time(@json["completed_at"])
      def goal_reached_at = @goal_reached_at ||= parse_time(@json["goal_reached_at"])
      # Values that the run's messages read as `custom_data`.
      def context = @json["context"]
    end

    # A run with its steps.
    class JourneyRunDetail < Model
      def id = @json["id"]
      def journey_id = @json["journey_id"]
      def user_id = @json["user_id"]
      # Your own id for the user.
      def external_id = @json["external_id"]
      # The version that the user entered, and stays on.
      def version = @json["version"]
      # Where a user's run stands. `active` and `waiting` runs are open.
      def status = @json["status"]
      # The node that the run is at.
      def current_node_id = @json["current_node_id"]
      # Why the run ended.
      def exit_reason = @json["exit_reason"]
      # The goal that the user reached.
      def goal_id = @json["goal_id"]
      def entered_at = @entered_at ||= parse_time(@json["entered_at"])
      # When the run next moves on.
      def next_action_at = @next_action_at ||= parse_time(@json["next_action_at"])
      # When the run ended.
      def completed_at = @completed_at ||= parse_time(@json["completed_at"])
      def goal_reached_at = @goal_reached_at ||= parse_time(@json["goal_reached_at"])
      # Values that the run's messages read as `custom_data`.
      def context = @json["context"]
      def journey_name = @json["journey_name"]
      # The steps so far, oldest first.
      def steps = @steps ||= @json["steps"]&.map { |item| JourneyStep.wrap(item) }
    end

    # A page of runs.
    class JourneyRunPage < Model
      # Pass it as `cursor` for the next page. Null on the last page.
      def next_cursor = @json["next_cursor"]
      # Whether another page follows.
      def has_more = @json["has_more"]
      def data = @data ||= @json["data"]&.map { |item| JourneyRun.wrap(item) }
    end

    # Whether a user entered a journey.
    class JourneyRunResult < Model
      # Whether a run began.
      def entered = @json["entered"]
      # The new run. Null when the user was refused.
      def run = @run ||= JourneyRun.wrap(@json["run"])
      # Null when the user entered.
      def reason = @json["reason"]
    end

    # The period in which users may enter.
    class JourneySchedule < Model
      # Nobody enters before this time.
      def start_at = @start_at ||= parse_time(@json["start_at"])
      # Nobody enters after this time.
      def end_at = @end_at ||= parse_time(@json["end_at"])
    end

    # Rules that hold across a journey.
    class JourneySettings < Model
      # The rule for entering a journey more than once.
      def re_entry = @re_entry ||= JourneyReEntry.wrap(@json["re_entry"])
      def goals = @goals ||= @json["goals"]&.map { |item| JourneyGoal.wrap(item) }
      # Names of events that end a user's open run.
      def exit_events = @json["exit_events"]
      # Set on the user when their run ends.
      def exit_tags = @json["exit_tags"]
      # The period in which users may enter.
      def schedule = @schedule ||= JourneySchedule.wrap(@json["schedule"])
    end

    # The results of a journey.
    class JourneyStats < Model
      # The version counted. Null when all are, or none is published.
      def version = @json["version"]
      # Counts of runs, with the rate of success.
      def summary = @summary ||= JourneyStatsSummary.wrap(@json["summary"])
      def nodes = @nodes ||= @json["nodes"]&.map { |item| JourneyNodeStats.wrap(item) }
      def goals = @goals ||= @json["goals"]&.map { |item| JourneyGoalStats.wrap(item) }
      # Ended runs by `exit_reason`.
      def exit_reasons = @json["exit_reasons"]
    end

    # Counts of runs, with the rate of success.
    class JourneyStatsSummary < Model
      # All runs.
      def runs_total = @json["runs_total"]
      # Runs that are still open.
      def active = @json["active"]
      # Runs that reached the end of the graph.
      def completed = @json["completed"]
      # Runs that were ended early.
      def exited = @json["exited"]
      # Runs that an error ended.
      def failed = @json["failed"]
      # Runs that reached a goal.
      def goal_reached = @json["goal_reached"]
      # Runs at a wait node now.
      def waiting = @json["waiting"]
      # The share of runs that reached a goal, from 0 to 1.
      def goal_conversion_rate = @json["goal_conversion_rate"]
    end

    # What happened at one node of a run.
    class JourneyStep < Model
      def id = @json["id"]
      def node_id = @json["node_id"]
      # What a node does.
      def node_type = @json["node_type"]
      # How a step went.
      def status = @json["status"]
      # The handle by which the run left the node.
      def branch = @json["branch"]
      # What the step produced, such as a send node's `message_id`.
      def result = @json["result"]
      def started_at = @started_at ||= parse_time(@json["started_at"])
      def finished_at = @finished_at ||= parse_time(@json["finished_at"])
    end

    # Counts of a journey's runs.
    class JourneySummary < Model
      # All runs.
      def runs_total = @json["runs_total"]
      # Runs that are still open.
      def active = @json["active"]
      # Runs that reached the end of the graph.
      def completed = @json["completed"]
      # Runs that were ended early.
      def exited = @json["exited"]
      # Runs that an error ended.
      def failed = @json["failed"]
      # Runs that reached a goal.
      def goal_reached = @json["goal_reached"]
    end

    # What enters a user into a journey.
    class JourneyTrigger < Model
      # What enters a user: your call, an event of theirs, or joining a segment.
      def kind = @json["kind"]
      # The event, for the kind `event`.
      def event_name = @json["event_name"]
      # The segment, for the kind `segment`.
      def segment_id = @json["segment_id"]
    end

    # A run with the name of its journey.
    class JourneyUserRun < Model
      def id = @json["id"]
      def journey_id = @json["journey_id"]
      def user_id = @json["user_id"]
      # Your own id for the user.
      def external_id = @json["external_id"]
      # The version that the user entered, and stays on.
      def version = @json["version"]
      # Where a user's run stands. `active` and `waiting` runs are open.
      def status = @json["status"]
      # The node that the run is at.
      def current_node_id = @json["current_node_id"]
      # Why the run ended.
      def exit_reason = @json["exit_reason"]
      # The goal that the user reached.
      def goal_id = @json["goal_id"]
      def entered_at = @entered_at ||= parse_time(@json["entered_at"])
      # When the run next moves on.
      def next_action_at = @next_action_at ||= parse_time(@json["next_action_at"])
      # When the run ended.
      def completed_at = @completed_at ||= parse_time(@json["completed_at"])
      def goal_reached_at = @goal_reached_at ||= parse_time(@json["goal_reached_at"])
      # Values that the run's messages read as `custom_data`.
      def context = @json["context"]
      def journey_name = @json["journey_name"]
    end

    # All runs of a user.
    class JourneyUserRunList < Model
      def data = @data ||= @json["data"]&.map { |item| JourneyUserRun.wrap(item) }
    end

    # The results of one variant of a node's message.
    class JourneyVariantStats < Model
      def variant_id = @json["variant_id"]
      def sent = @json["sent"]
      def opened = @json["opened"]
      def clicked = @json["clicked"]
      def converted = @json["converted"]
      # Whether this variant won.
      def winner = @json["winner"]
    end

    # A graph with its settings. Once published, a version never changes.
    class JourneyVersion < Model
      # Its number, from 1.
      def version = @json["version"]
      # The steps of a journey and the links between them, in the layout of React Flow.
      def graph = @graph ||= JourneyGraph.wrap(@json["graph"])
      # Rules that hold across a journey.
      def settings = @settings ||= JourneySettings.wrap(@json["settings"])
      # Null for the draft.
      def published_at = @published_at ||= parse_time(@json["published_at"])
      # The key or account that published it.
      def published_by = @json["published_by"]
      def created_at = @created_at ||= parse_time(@json["created_at"])
      def updated_at = @updated_at ||= parse_time(@json["updated_at"])
    end

    # All versions of a journey.
    class JourneyVersionList < Model
      def data = @data ||= @json["data"]&.map { |item| JourneyVersion.wrap(item) }
    end

    # How long a run stays at a wait node.
    class JourneyWait < Model
      # The length of the wait, at most a year.
      def seconds = @json["seconds"]
    end

    # A person with access to the organization.
    class Member < Model
      def id = @json["id"]
      def account_id = @json["account_id"]
      def email = @json["email"]
      def name = @json["name"]
      # What a member may do.
      def role = @json["role"]
      # The apps that the member is limited to. Empty means all.
      def app_scopes = @json["app_scopes"]
      # When the invitation was accepted.
      def accepted_at = @accepted_at ||= parse_time(@json["accepted_at"])
      def last_login_at = @last_login_at ||= parse_time(@json["last_login_at"])
      def created_at = @created_at ||= parse_time(@json["created_at"])
    end

    # All members.
    class MemberList < Model
      def data = @data ||= @json["data"]&.map { |item| Member.wrap(item) }
    end

    # One send, to any number of recipients.
    class Message < Model
      def id = @json["id"]
      def app_id = @json["app_id"]
      # What sent a message.
      def source = @json["source"]
      # The progress of a message. A scheduled one is `queued` until its time.
      def status = @json["status"]
      # The key that it was sent with.
      def idempotency_key = @json["idempotency_key"]
      # Its name in reports.
      def name = @json["name"]
      # The key of its category.
      def category = @json["category"]
      def template_id = @json["template_id"]
      def campaign_id = @json["campaign_id"]
      # Why the message failed.
      def error = @json["error"]
      # What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient, and so may
      # links after their scheme.
      def content = @content ||= Content.wrap(@json["content"])
      # Who gets a message. The selectors (`all`, segments, ids, aliases and addresses) are united; then `filters`,
      # `excluded_segments`, `channels` and `test_devices_only` narrow the result.
      def target = @target ||= Target.wrap(@json["target"])
      # When and how a message is sent.
      def options = @options ||= SendOptions.wrap(@json["options"])
      # Your own labels.
      def labels = @json["labels"]
      # The arms of its A/B test, if it has one.
      def variants = @variants ||= @json["variants"]&.map { |item| MessageVariant.wrap(item) }
      # Totals over a message's deliveries. An absent count is 0.
      def counts = @counts ||= MessageCounts.wrap(@json["counts"])
      # Who asked for a message.
      def requested_by = @requested_by ||= MessageRequester.wrap(@json["requested_by"])
      # The time that it is held until.
      def scheduled_for = @scheduled_for ||= parse_time(@json["scheduled_for"])
      # When sending began.
      def started_at = @started_at ||= parse_time(@json["started_at"])
      # When sending ended.
      def completed_at = @completed_at ||= parse_time(@json["completed_at"])
      def created_at = @created_at ||= parse_time(@json["created_at"])
      def updated_at = @updated_at ||= parse_time(@json["updated_at"])
    end

    # Totals over a message's deliveries. An absent count is 0.
    class MessageCounts < Model
      # Selected by the target.
      def targeted = @json["targeted"]
      # Held back by a preference, a suppression or a cap.
      def suppressed = @json["suppressed"]
      # Handed to a provider.
      def sent = @json["sent"]
      # Confirmed as delivered.
      def delivered = @json["delivered"]
      # Refused by a provider.
      def failed = @json["failed"]
      # Stopped by an error before a provider answered.
      def errored = @json["errored"]
      # Not sent within `ttl`.
      def expired = @json["expired"]
      # Opened by the recipient.
      def opened = @json["opened"]
      # Clicked by the recipient.
      def clicked = @json["clicked"]
      # Followed by a conversion event.
      def converted = @json["converted"]
      # Returned as undeliverable.
      def bounced = @json["bounced"]
      # Reported as spam.
      def complained = @json["complained"]
      # Led the recipient to unsubscribe.
      def unsubscribed = @json["unsubscribed"]
      # The SMS parts that were sent.
      def sms_segments = @json["sms_segments"]
    end

    # A page of messages.
    class MessagePage < Model
      # Pass it as `cursor` for the next page. Null on the last page.
      def next_cursor = @json["next_cursor"]
      # Whether another page follows.
      def has_more = @json["has_more"]
      def data = @data ||= @json["data"]&.map { |item| Message.wrap(item) }
    end

    # Who asked for a message.
    class MessageRequester < Model
      # The kind of caller that asked for a message.
      def type = @json["type"]
      # The id of the key or account.
      def id = @json["id"]
    end

    # One arm of an A/B test.
    class MessageVariant < Model
      def id = @json["id"]
      def name = @json["name"]
      # Its share of the recipients.
      def weight_percent = @json["weight_percent"]
      # Whether it is the control group.
      def is_control = @json["is_control"]
    end

    # Deliveries over a period.
    class MessagesReport < Model
      # The start of the period.
      def from = @from ||= parse_time(@json["from"])
      # The end of the period.
      def to = @to ||= parse_time(@json["to"])
      # The deliveries of a whole period.
      def totals = @totals ||= MessagesReportTotals.wrap(@json["totals"])
      # The totals of the equally long period just before. Null unless `compare` is true.
      def previous = @previous ||= MessagesReportTotals.wrap(@json["previous"])
      # What a row of the messages report stands for.
      def group_by = @json["group_by"]
      def rows = @rows ||= @json["rows"]&.map { |item| MessagesReportRow.wrap(item) }
    end

    # The deliveries of one day, channel or campaign.
    class MessagesReportRow < Model
      # Deliveries that a provider accepted.
      def sent = @json["sent"]
      # Deliveries known to have arrived.
      def delivered = @json["delivered"]
      # Deliveries that could not be sent.
      def failed = @json["failed"]
      # Deliveries that were opened.
      def opened = @json["opened"]
      # Deliveries with a click.
      def clicked = @json["clicked"]
      # Deliveries that led to a conversion.
      def converted = @json["converted"]
      # The date, the channel or the id of the campaign.
      def key = @json["key"]
      # A name for the row to show to people.
      def label = @json["label"]
    end

    # The deliveries of a whole period.
    class MessagesReportTotals < Model
      # Deliveries that a provider accepted.
      def sent = @json["sent"]
      # Deliveries known to have arrived.
      def delivered = @json["delivered"]
      # Deliveries that could not be sent.
      def failed = @json["failed"]
      # Deliveries that were opened.
      def opened = @json["opened"]
      # Deliveries with a click.
      def clicked = @json["clicked"]
      # Deliveries that led to a conversion.
      def converted = @json["converted"]
      # `delivered` over `sent`. Null when nothing was sent.
      def delivery_rate = @json["delivery_rate"]
      # `opened` over `sent`. Null when nothing was sent.
      def open_rate = @json["open_rate"]
      # `clicked` over `sent`. Null when nothing was sent.
      def click_rate = @json["click_rate"]
    end

    # The reach of a target.
    class NotificationEstimate < Model
      # The subscriptions that would get the message.
      def recipients = @json["recipients"]
      # The recipients on each channel.
      def by_channel = @json["by_channel"]
      # The addresses and numbers in the target that have no subscription yet.
      def new_contacts = @json["new_contacts"]
      # The external ids in the target that no user has.
      def external_id_missing = @json["external_id_missing"]
    end

    # The acknowledgement of a send.
    class NotificationReceipt < Model
      # The id of the message.
      def id = @json["id"]
      # The progress of a message. A scheduled one is `queued` until its time.
      def status = @json["status"]
      # The subscriptions that the target matches now.
      def recipients_estimate = @json["recipients_estimate"]
      # The external ids in the target that no user has.
      def external_id_missing = @json["external_id_missing"]
    end

    # The answer of an operation that has nothing to report.
    class Ok < Model
      # Always true.
      def ok = @json["ok"]
    end

    # Progress through the first steps in a dashboard.
    class OnboardingState < Model
      def step = @json["step"]
      def simulation = @json["simulation"]
      def completed_at = @json["completed_at"]
    end

    # The owner of apps, keys and a plan.
    class Organization < Model
      def id = @json["id"]
      def name = @json["name"]
      def slug = @json["slug"]
      # The plan, such as `free` or `enterprise`.
      def plan_code = @json["plan_code"]
      # Whether an organization or an app can be used.
      def status = @json["status"]
      # Policies of the organization.
      def settings = @settings ||= OrganizationSettings.wrap(@json["settings"])
      def created_at = @created_at ||= parse_time(@json["created_at"])
    end

    # Policies of the organization.
    class OrganizationSettings < Model
      # Whether members need a second factor to sign in.
      def mfa_required = @json["mfaRequired"]
      # The addresses that members may sign in from.
      def ip_allowlist = @json["ipAllowlist"]
      # How long history is kept.
      def retention_days = @json["retentionDays"]
      # The longest life of a member's sign-in.
      def session_max_hours = @json["sessionMaxHours"]
    end

    # A recent campaign and its results.
    class OverviewCampaign < Model
      def id = @json["id"]
      def name = @json["name"]
      # How a campaign is started.
      def type = @json["type"]
      # Where a campaign is in its life. One that awaits approval is a `draft`.
      def status = @json["status"]
      # Deliveries that a provider accepted.
      def sent = @json["sent"]
      # Deliveries that were opened.
      def opened = @json["opened"]
      # Deliveries with a click.
      def clicked = @json["clicked"]
      def updated_at = @updated_at ||= parse_time(@json["updated_at"])
    end

    # The health of one channel.
    class OverviewChannel < Model
      # A way to reach a user.
      def channel = @json["channel"]
      # Null until the channel is configured.
      def provider = @json["provider"]
      # Whether a channel has a provider that works.
      def status = @json["status"]
      # The provider's latest complaint.
      def last_error = @json["last_error"]
      # Subscriptions that can be sent to now.
      def active_subscriptions = @json["active_subscriptions"]
    end

    # The deliveries of one day.
    class OverviewDay < Model
      def date = @json["date"]
      # Deliveries that a provider accepted.
      def sent = @json["sent"]
      # Deliveries known to have arrived.
      def delivered = @json["delivered"]
      # Deliveries that could not be sent.
      def failed = @json["failed"]
      # Deliveries that were opened.
      def opened = @json["opened"]
    end

    # The headline figures of a period.
    class OverviewKpis < Model
      # Deliveries that a provider accepted.
      def sent = @json["sent"]
      # Deliveries known to have arrived.
      def delivered = @json["delivered"]
      # Deliveries that could not be sent.
      def failed = @json["failed"]
      # Deliveries that were opened.
      def opened = @json["opened"]
      # Deliveries with a click.
      def clicked = @json["clicked"]
      # `delivered` over `sent`. Null when nothing was sent.
      def delivery_rate = @json["delivery_rate"]
      # `opened` over `sent`. Null when nothing was sent.
      def open_rate = @json["open_rate"]
      # `clicked` over `sent`. Null when nothing was sent.
      def click_rate = @json["click_rate"]
      # Subscriptions that can be sent to now.
      def active_subscriptions = @json["active_subscriptions"]
      # Subscriptions made in the period.
      def new_subscriptions = @json["new_subscriptions"]
      # Subscriptions that their users ended in the period.
      def opt_outs = @json["opt_outs"]
    end

    # The state of an app at a glance.
    class OverviewReport < Model
      # The start of the period.
      def from = @from ||= parse_time(@json["from"])
      # The end of the period.
      def to = @to ||= parse_time(@json["to"])
      # The period of an overview. It is `custom` when `from` and `to` were given.
      def range = @json["range"]
      # The headline figures of a period.
      def kpis = @kpis ||= OverviewKpis.wrap(@json["kpis"])
      # The counts of each day.
      def series = @series ||= @json["series"]&.map { |item| OverviewDay.wrap(item) }
      def recent_messages = @recent_messages ||= @json["recent_messages"]&.map { |item| Message.wrap(item) }
      def recent_campaigns = @recent_campaigns ||= @json["recent_campaigns"]&.map { |item| OverviewCampaign.wrap(item) }
      # The most frequent reasons for failure.
      def top_errors = @top_errors ||= @json["top_errors"]&.map { |item| ErrorCount.wrap(item) }
      def channels = @channels ||= @json["channels"]&.map { |item| OverviewChannel.wrap(item) }
    end

    # The platforms that an app uses.
    class PlatformFlags < Model
      def ios = @json["ios"]
      def android = @json["android"]
      def web = @json["web"]
      def email = @json["email"]
      def sms = @json["sms"]
    end

    # Whether a user gets the messages of a category.
    class Preference < Model
      # The key of the category.
      def category = @json["category"]
      # The channel that it applies to. Null means all.
      def channel = @json["channel"]
      # Whether the user gets them.
      def opted_in = @json["opted_in"]
      # True for a choice that was made, false for the category's default.
      def explicit = @json["explicit"]
      # Where the choice was made, such as `api`, `sdk` or `preference_center`.
      def source = @json["source"]
      # When the choice was made.
      def updated_at = @updated_at ||= parse_time(@json["updated_at"])
    end

    # The page on which users choose what they get.
    class PreferenceCenterSettings < Model
      def enabled = @json["enabled"]
      def brand_name = @json["brandName"]
      def logo_url = @json["logoUrl"]
      # A colour as `#RRGGBB`.
      def accent_color = @json["accentColor"]
      def custom_unsubscribe_url = @json["customUnsubscribeUrl"]
      # The texts, by two-letter language code.
      def texts = @texts ||= @json["texts"]&.transform_values { |item| PreferenceCenterText.wrap(item) }
    end

    # The wording of the page in one language.
    class PreferenceCenterText < Model
      def title = @json["title"]
      def description = @json["description"]
      def unsubscribe_all = @json["unsubscribeAll"]
      def saved = @json["saved"]
    end

    # Providers over a period.
    class ProvidersReport < Model
      # The start of the period.
      def from = @from ||= parse_time(@json["from"])
      # The end of the period.
      def to = @to ||= parse_time(@json["to"])
      # Deliveries by whether a provider took them.
      def totals = @totals ||= ProvidersReportTotals.wrap(@json["totals"])
      # The totals of the equally long period just before. Null unless `compare` is true.
      def previous = @previous ||= ProvidersReportTotals.wrap(@json["previous"])
      def rows = @rows ||= @json["rows"]&.map { |item| ProvidersReportRow.wrap(item) }
    end

    # The work of one provider on one channel.
    class ProvidersReportRow < Model
      # Deliveries that a provider accepted.
      def sent = @json["sent"]
      # Deliveries that could not be sent.
      def failed = @json["failed"]
      # `failed` over `sent` plus `failed`. Null when both are 0.
      def failure_rate = @json["failure_rate"]
      # A way to reach a user.
      def channel = @json["channel"]
      # Null for deliveries that reached no provider.
      def provider = @json["provider"]
      # The median time to send.
      def latency_p50_ms = @json["latency_p50_ms"]
      # The time within which 95% were sent.
      def latency_p95_ms = @json["latency_p95_ms"]
      def errors = @errors ||= @json["errors"]&.map { |item| ErrorCount.wrap(item) }
    end

    # Deliveries by whether a provider took them.
    class ProvidersReportTotals < Model
      # Deliveries that a provider accepted.
      def sent = @json["sent"]
      # Deliveries that could not be sent.
      def failed = @json["failed"]
      # `failed` over `sent` plus `failed`. Null when both are 0.
      def failure_rate = @json["failure_rate"]
    end

    # A daily span in which deliveries wait.
    class QuietHours < Model
      # A time on the 24-hour clock, as `HH:MM`.
      def start = @json["start"]
      # A time on the 24-hour clock, as `HH:MM`.
      def end = @json["end"]
      # Whose clock counts: the recipient's or the app's.
      def timezone_mode = @json["timezoneMode"]
    end

    # The users first seen in one week.
    class RetentionCohort < Model
      # The Monday on which the week starts.
      def week = @json["week"]
      def users = @json["users"]
      # The share active in each week, starting with the cohort's own. Weeks yet to come are null.
      def retention = @json["retention"]
    end

    # How many users come back, week by week.
    class RetentionReport < Model
      # How many weeks the report covers.
      def weeks = @json["weeks"]
      def cohorts = @cohorts ||= @json["cohorts"]&.map { |item| RetentionCohort.wrap(item) }
      # The share active in each week, over all cohorts.
      def average = @json["average"]
    end

    # Progress through client set-up in a dashboard.
    class SdkSetupState < Model
      def version = @json["version"]
      def platform = @json["platform"]
      def step = @json["step"]
      def furthest = @json["furthest"]
      def variant = @json["variant"]
      def detected_subscription_id = @json["detectedSubscriptionId"]
      def test_message_id = @json["testMessageId"]
      def completed_at = @json["completedAt"]
    end

    # A saved filter.
    class Segment < Model
      def id = @json["id"]
      def app_id = @json["app_id"]
      def name = @json["name"]
      # A note for your team.
      def description = @json["description"]
      # Selects the users who satisfy every group given. It holds at most 100 conditions, nested at most 5 deep.
      def definition = @definition ||= Filter.wrap(@json["definition"])
      # Whether members follow the filter over time.
      def is_dynamic = @json["is_dynamic"]
      # The subscribed subscriptions of its members at the last count.
      def estimated_count = @json["estimated_count"]
      # When it was last counted.
      def estimated_at = @estimated_at ||= parse_time(@json["estimated_at"])
      # The id of the key or account that made it.
      def created_by = @json["created_by"]
      def created_at = @created_at ||= parse_time(@json["created_at"])
      def updated_at = @updated_at ||= parse_time(@json["updated_at"])
    end

    # A campaign that uses a segment.
    class SegmentCampaign < Model
      def id = @json["id"]
      def name = @json["name"]
      # Where a campaign is in its life. One that awaits approval is a `draft`.
      def status = @json["status"]
      # How a campaign is started.
      def type = @json["type"]
      # Whether a campaign's audience includes or excludes a segment.
      def usage = @json["usage"]
      def created_at = @created_at ||= parse_time(@json["created_at"])
    end

    # The campaigns that use a segment.
    class SegmentCampaignList < Model
      def data = @data ||= @json["data"]&.map { |item| SegmentCampaign.wrap(item) }
    end

    # The size of a segment.
    class SegmentEstimate < Model
      def segment_id = @json["segment_id"]
      # The subscribed subscriptions of the matching users.
      def subscriptions = @json["subscriptions"]
      # The matching users.
      def users = @json["users"]
      # Whether the counts were scaled up from a sample.
      def sampled = @json["sampled"]
      # When the count was made.
      def estimated_at = @estimated_at ||= parse_time(@json["estimated_at"])
      # Whether an earlier count was reused.
      def cached = @json["cached"]
    end

    # A page of segments.
    class SegmentPage < Model
      # Pass it as `cursor` for the next page. Null on the last page.
      def next_cursor = @json["next_cursor"]
      # Whether another page follows.
      def has_more = @json["has_more"]
      def data = @data ||= @json["data"]&.map { |item| Segment.wrap(item) }
    end

    # What a filter matches.
    class SegmentPreview < Model
      # The subscribed subscriptions of the matching users.
      def subscriptions = @json["subscriptions"]
      # The matching users.
      def users = @json["users"]
      # Whether the counts were scaled up from a sample.
      def sampled = @json["sampled"]
      # Some of the matching users.
      def sample = @sample ||= @json["sample"]&.map { |item| SegmentSampleUser.wrap(item) }
    end

    # A user that a filter matches.
    class SegmentSampleUser < Model
      def id = @json["id"]
      # Your own id for the user.
      def external_id = @json["external_id"]
      # Short texts by key, for targeting and templates.
      def tags = @json["tags"]
      def last_active_at = @last_active_at ||= parse_time(@json["last_active_at"])
    end

    # When and how a message is sent.
    class SendOptions < Model
      # Holds the message until this time. A time in the past means now.
      def send_after = @send_after ||= parse_time(@json["send_after"])
      # When each recipient gets a message: `timezone` at `delivery_time_of_day` in their own zone, `optimized` at a
      # time chosen for them.
      def delayed_option = @json["delayed_option"]
      # The local time of delivery, which `delayed_option: timezone` needs.
      def delivery_time_of_day = @json["delivery_time_of_day"]
      # On a device, a push replaces an earlier one with the same id.
      def collapse_id = @json["collapse_id"]
      # 10 delivers at once; 5 lets the device save power.
      def priority = @json["priority"]
      # Seconds until an undelivered message expires. The default is the app's `defaultTtlSeconds`.
      def ttl = @json["ttl"]
      # The most deliveries in a minute. 0 means no limit.
      def throttle_rate_per_minute = @json["throttle_rate_per_minute"]
      # Ignores the app's frequency caps.
      def frequency_cap_exempt = @json["frequency_cap_exempt"]
      # Ignores the app's quiet hours.
      def quiet_hours_exempt = @json["quiet_hours_exempt"]
      # Sends to only one subscription of each user.
      def one_per_user = @json["one_per_user"]
      # Also sends to unsubscribed subscriptions, as a receipt or a password reset may need.
      def include_unsubscribed = @json["include_unsubscribed"]
    end

    # Replies to SMS keywords.
    class SmsSettings < Model
      def help_reply = @json["helpReply"]
      def stop_reply = @json["stopReply"]
      def auto_reply = @json["autoReply"]
    end

    # One place at which a user is reached on one channel.
    class Subscription < Model
      def id = @json["id"]
      def app_id = @json["app_id"]
      def user_id = @json["user_id"]
      # A way to reach a user.
      def channel = @json["channel"]
      # The push token, address or number, in its canonical form.
      def token = @json["token"]
      # Whether a subscription can be sent to. `pending` is a device that cannot take pushes yet, and `invalid` a
      # token that its provider rejected.
      def status = @json["status"]
      # Why it stopped.
      def unsubscribe_reason = @json["unsubscribe_reason"]
      # What is known of the device behind a subscription.
      def device = @device ||= Device.wrap(@json["device"])
      # Whether test sends reach it.
      def test_device = @json["test_device"]
      # Your name for the test device.
      def test_device_name = @json["test_device_name"]
      def last_active_at = @last_active_at ||= parse_time(@json["last_active_at"])
      def last_sent_at = @last_sent_at ||= parse_time(@json["last_sent_at"])
      def last_delivered_at = @last_delivered_at ||= parse_time(@json["last_delivered_at"])
      def opted_in_at = @opted_in_at ||= parse_time(@json["opted_in_at"])
      def unsubscribed_at = @unsubscribed_at ||= parse_time(@json["unsubscribed_at"])
      def created_at = @created_at ||= parse_time(@json["created_at"])
    end

    # Subscriptions over a period.
    class SubscriptionsReport < Model
      # The start of the period.
      def from = @from ||= parse_time(@json["from"])
      # The end of the period.
      def to = @to ||= parse_time(@json["to"])
      # The subscriptions gained and lost in a whole period.
      def totals = @totals ||= SubscriptionsReportTotals.wrap(@json["totals"])
      # The totals of the equally long period just before. Null unless `compare` is true.
      def previous = @previous ||= SubscriptionsReportTotals.wrap(@json["previous"])
      def rows = @rows ||= @json["rows"]&.map { |item| SubscriptionsReportRow.wrap(item) }
      def by_channel = @by_channel ||= @json["by_channel"]&.map { |item| SubscriptionsReportChannel.wrap(item) }
    end

    # The subscriptions gained and lost on one channel.
    class SubscriptionsReportChannel < Model
      # A way to reach a user.
      def channel = @json["channel"]
      # Subscriptions that can be sent to now.
      def active = @json["active"]
      # Subscriptions made in the period.
      def new = @json["new"]
      # Subscriptions that ended in the period.
      def unsubscribed = @json["unsubscribed"]
    end

    # The subscriptions gained and lost on one day.
    class SubscriptionsReportRow < Model
      def date = @json["date"]
      # Subscriptions made in the period.
      def new = @json["new"]
      # Subscriptions that ended in the period.
      def unsubscribed = @json["unsubscribed"]
      # The part of `unsubscribed` that users chose themselves.
      def opt_outs = @json["opt_outs"]
      # `new` less `unsubscribed`.
      def net = @json["net"]
    end

    # The subscriptions gained and lost in a whole period.
    class SubscriptionsReportTotals < Model
      # Subscriptions that can be sent to now.
      def active = @json["active"]
      # Subscriptions made in the period.
      def new = @json["new"]
      # Subscriptions that ended in the period.
      def unsubscribed = @json["unsubscribed"]
      # The part of `unsubscribed` that users chose themselves.
      def opt_outs = @json["opt_outs"]
      # `new` less `unsubscribed`.
      def net = @json["net"]
    end

    # An address that gets no email or SMS.
    class Suppression < Model
      def id = @json["id"]
      def app_id = @json["app_id"]
      # A channel whose addresses can be suppressed.
      def channel = @json["channel"]
      # The address with most of its characters hidden.
      def value_masked = @json["value_masked"]
      # Why an address is suppressed.
      def reason = @json["reason"]
      # What made the entry, such as `api`.
      def source = @json["source"]
      # Facts from the source, such as your `note`.
      def detail = @json["detail"]
      # When the entry stops applying. Null means never.
      def expires_at = @expires_at ||= parse_time(@json["expires_at"])
      def created_at = @created_at ||= parse_time(@json["created_at"])
      def updated_at = @updated_at ||= parse_time(@json["updated_at"])
    end

    # A page of suppressions.
    class SuppressionPage < Model
      # Pass it as `cursor` for the next page. Null on the last page.
      def next_cursor = @json["next_cursor"]
      # Whether another page follows.
      def has_more = @json["has_more"]
      def data = @data ||= @json["data"]&.map { |item| Suppression.wrap(item) }
    end

    # Who gets a message. The selectors (`all`, segments, ids, aliases and addresses) are united; then `filters`,
    # `excluded_segments`, `channels` and `test_devices_only` narrow the result.
    class Target < Model
      # Selects everyone in the app.
      def all = @json["all"]
      # Selects these subscriptions.
      def include_subscription_ids = @json["include_subscription_ids"]
      # Selects these users, by your own ids.
      def include_external_ids = @json["include_external_ids"]
      # Selects users by alias: the values for each label, which may be `external_id`.
      def include_aliases = @json["include_aliases"]
      # Selects the members of these segments, by id or name.
      def included_segments = @json["included_segments"]
      # Leaves out the members of these segments, by id or name.
      def excluded_segments = @json["excluded_segments"]
      # Keeps only the users that match. Without a selector, it selects from everyone.
      def filters = @filters ||= Filter.wrap(@json["filters"])
      # Keeps only these channels.
      def channels = @json["channels"]
      # Keeps only test devices. Without a selector, it selects all of them.
      def test_devices_only = @json["test_devices_only"]
      # Selects these email addresses. An unknown one becomes a subscription.
      def email_to = @json["email_to"]
      # Selects these phone numbers. An unknown one becomes a subscription.
      def include_phone_numbers = @json["include_phone_numbers"]
    end

    # Saved content that messages can refer to by `template_id`.
    class Template < Model
      def id = @json["id"]
      def app_id = @json["app_id"]
      def name = @json["name"]
      # Null means that the template serves several channels.
      def channel = @json["channel"]
      # The number of the version that `content` holds.
      def current_version = @json["current_version"]
      # Your own labels for the template.
      def tags = @json["tags"]
      # What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient, and so may
      # links after their scheme.
      def content = @content ||= Content.wrap(@json["content"])
      # The member or key that made it.
      def created_by = @json["created_by"]
      def created_at = @created_at ||= parse_time(@json["created_at"])
      def updated_at = @updated_at ||= parse_time(@json["updated_at"])
    end

    # A page of templates.
    class TemplatePage < Model
      # Pass it as `cursor` for the next page. Null on the last page.
      def next_cursor = @json["next_cursor"]
      # Whether another page follows.
      def has_more = @json["has_more"]
      def data = @data ||= @json["data"]&.map { |item| Template.wrap(item) }
    end

    # A template as one recipient would get it.
    class TemplatePreview < Model
      # A way to reach a user.
      def channel = @json["channel"]
      # The language that the texts were picked for.
      def language = @json["language"]
      def title = @json["title"]
      def subtitle = @json["subtitle"]
      def body = @json["body"]
      # What a tap opens.
      def url = @json["url"]
      def image_url = @json["image_url"]
      def icon_url = @json["icon_url"]
      def buttons = @buttons ||= @json["buttons"]&.map { |item| TemplatePreviewButton.wrap(item) }
      # The values that the app would get.
      def data = @json["data"]
      # Things to check before sending, in English.
      def warnings = @json["warnings"]
      # Filled only for the `email` channel.
      def email = @email ||= TemplatePreviewEmail.wrap(@json["email"])
      # Filled only for the `sms` channel.
      def sms = @sms ||= TemplatePreviewSms.wrap(@json["sms"])
    end

    # A rendered button.
    class TemplatePreviewButton < Model
      def id = @json["id"]
      def text = @json["text"]
      def url = @json["url"]
    end

    # A rendered email.
    class TemplatePreviewEmail < Model
      def subject = @json["subject"]
      # The line that mail programs show after the subject.
      def preheader = @json["preheader"]
      def html = @json["html"]
      # The body as plain text.
      def text = @json["text"]
    end

    # A rendered SMS and its size.
    class TemplatePreviewSms < Model
      def body = @json["body"]
      # The alphabet of an SMS: GSM 7-bit, the same with the Turkish table, or UCS-2 for anything else.
      def encoding = @json["encoding"]
      # The length of the text in its encoding.
      def characters = @json["characters"]
      # The parts in which it would be sent.
      def segments = @json["segments"]
      # The characters that fit in one part.
      def per_segment = @json["per_segment"]
      # The characters that the GSM alphabet lacks.
      def non_gsm_characters = @json["non_gsm_characters"]
      # The characters that need the Turkish table.
      def turkish_characters = @json["turkish_characters"]
    end

    # The results of the messages that used a template.
    class TemplateStats < Model
      def template_id = @json["template_id"]
      # Messages that used the template.
      def messages = @json["messages"]
      # Campaigns that used the template.
      def campaigns = @json["campaigns"]
      # Recipients that the messages selected.
      def targeted = @json["targeted"]
      def sent = @json["sent"]
      def delivered = @json["delivered"]
      def opened = @json["opened"]
      def clicked = @json["clicked"]
      def converted = @json["converted"]
      # `opened` over `sent`, or 0 when nothing was sent.
      def open_rate = @json["open_rate"]
      # `clicked` over `sent`, or 0 when nothing was sent.
      def click_rate = @json["click_rate"]
      # `converted` over `sent`, or 0 when nothing was sent.
      def conversion_rate = @json["conversion_rate"]
      # Null if the template was never used.
      def last_used_at = @last_used_at ||= parse_time(@json["last_used_at"])
    end

    # The content of a template at one time.
    class TemplateVersion < Model
      def id = @json["id"]
      # Counts up from 1.
      def version = @json["version"]
      # What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient, and so may
      # links after their scheme.
      def content = @content ||= Content.wrap(@json["content"])
      # The member or key that made it.
      def created_by = @json["created_by"]
      def created_at = @created_at ||= parse_time(@json["created_at"])
    end

    # Every version of a template.
    class TemplateVersionList < Model
      def data = @data ||= @json["data"]&.map { |item| TemplateVersion.wrap(item) }
    end

    # One measure of usage.
    class UsageMetric < Model
      # The name, as in the `details` of a quota error.
      def metric = @json["metric"]
      def used = @json["used"]
      # Null means no limit.
      def limit = @json["limit"]
      # How much of the limit is used, from 0 to 100.
      def percent = @json["percent"]
      # Whether requests are refused at the limit.
      def hard = @json["hard"]
    end

    # The calendar month, in UTC, that the monthly quota covers.
    class UsagePeriod < Model
      def start = @start ||= parse_time(@json["start"])
      def end = @end ||= parse_time(@json["end"])
    end

    # Usage against the plan.
    class UsageReport < Model
      def org_id = @json["org_id"]
      def plan_code = @json["plan_code"]
      # The calendar month, in UTC, that the monthly quota covers.
      def period = @period ||= UsagePeriod.wrap(@json["period"])
      # Whether `plan_code` is a trial.
      def trialing = @json["trialing"]
      def trial_ends_at = @trial_ends_at ||= parse_time(@json["trial_ends_at"])
      def metrics = @metrics ||= @json["metrics"]&.map { |item| UsageMetric.wrap(item) }
      def apps = @apps ||= @json["apps"]&.map { |item| AppUsage.wrap(item) }
      def daily = @daily ||= @json["daily"]&.map { |item| DailyUsage.wrap(item) }
    end

    # A person that you send to.
    class User < Model
      # The user's own id, which has the label `hs_id`.
      def id = @json["id"]
      def app_id = @json["app_id"]
      # Your own id for the user. Null while they are anonymous.
      def external_id = @json["external_id"]
      # Any JSON values by key.
      def properties = @json["properties"]
      # Short texts by key, for targeting and templates.
      def tags = @json["tags"]
      def first_seen_at = @first_seen_at ||= parse_time(@json["first_seen_at"])
      def last_active_at = @last_active_at ||= parse_time(@json["last_active_at"])
      # How many sessions they have had.
      def session_count = @json["session_count"]
      # The total length of their sessions.
      def usage_seconds = @json["usage_seconds"]
      # The id of the user that this one became part of.
      def merged_into = @json["merged_into"]
      def created_at = @created_at ||= parse_time(@json["created_at"])
      def updated_at = @updated_at ||= parse_time(@json["updated_at"])
      def subscription_count = @json["subscription_count"]
      # The channels of their subscriptions.
      def channels = @json["channels"]
    end

    # Another id of a user.
    class UserAlias < Model
      # The kind of id.
      def label = @json["label"]
      # The id.
      def value = @json["value"]
    end

    # A user with their aliases and subscriptions.
    class UserDetail < Model
      # The user's own id, which has the label `hs_id`.
      def id = @json["id"]
      def app_id = @json["app_id"]
      # Your own id for the user. Null while they are anonymous.
      def external_id = @json["external_id"]
      # Any JSON values by key.
      def properties = @json["properties"]
      # Short texts by key, for targeting and templates.
      def tags = @json["tags"]
      def first_seen_at = @first_seen_at ||= parse_time(@json["first_seen_at"])
      def last_active_at = @last_active_at ||= parse_time(@json["last_active_at"])
      # How many sessions they have had.
      def session_count = @json["session_count"]
      # The total length of their sessions.
      def usage_seconds = @json["usage_seconds"]
      # The id of the user that this one became part of.
      def merged_into = @json["merged_into"]
      def created_at = @created_at ||= parse_time(@json["created_at"])
      def updated_at = @updated_at ||= parse_time(@json["updated_at"])
      def subscription_count = @json["subscription_count"]
      # The channels of their subscriptions.
      def channels = @json["channels"]
      def aliases = @aliases ||= @json["aliases"]&.map { |item| UserAlias.wrap(item) }
      def subscriptions = @subscriptions ||= @json["subscriptions"]&.map { |item| Subscription.wrap(item) }
    end

    # A recorded event.
    class UserEvent < Model
      def id = @json["id"]
      def user_id = @json["user_id"]
      def subscription_id = @json["subscription_id"]
      def name = @json["name"]
      # Any JSON values by key.
      def properties = @json["properties"]
      # An amount, such as the revenue of a purchase.
      def value = @json["value"]
      # Where an event came from.
      def source = @json["source"]
      def occurred_at = @occurred_at ||= parse_time(@json["occurred_at"])
    end

    # The data held about a user.
    class UserExport < Model
      def exported_at = @exported_at ||= parse_time(@json["exported_at"])
      # A user with their aliases and subscriptions.
      def user = @user ||= UserDetail.wrap(@json["user"])
      # Their recent events.
      def events = @events ||= @json["events"]&.map { |item| UserEvent.wrap(item) }
    end

    # Every id of a user.
    class UserIdentity < Model
      # The ids by label: `hs_id`, `external_id` if there is one, and each alias.
      def identity = @json["identity"]
    end

    # A page of users.
    class UserPage < Model
      # Pass it as `cursor` for the next page. Null on the last page.
      def next_cursor = @json["next_cursor"]
      # Whether another page follows.
      def has_more = @json["has_more"]
      def data = @data ||= @json["data"]&.map { |item| User.wrap(item) }
    end

    # A user's preferences, with the categories that they refer to.
    class UserPreferences < Model
      def user_id = @json["user_id"]
      def data = @data ||= @json["data"]&.map { |item| Preference.wrap(item) }
      def categories = @categories ||= @json["categories"]&.map { |item| Category.wrap(item) }
    end

    # How a site asks visitors to subscribe.
    class WebPushPrompt < Model
      def enabled = @json["enabled"]
      # The site's own slide-down, or the browser's dialog at once.
      def type = @json["type"]
      # Ask after this long on the page.
      def delay_seconds = @json["delaySeconds"]
      # Ask after this many pages.
      def page_views = @json["pageViews"]
      # Ask after scrolling this far.
      def scroll_percent = @json["scrollPercent"]
      # A colour as `#RRGGBB`.
      def accent_color = @json["accentColor"]
      # What the prompt asks for.
      def collect = @json["collect"]
      # The texts, by two-letter language code.
      def texts = @texts ||= @json["texts"]&.transform_values { |item| WebPushPromptText.wrap(item) }
      def categories = @categories ||= @json["categories"]&.map { |item| WebPushPromptCategory.wrap(item) }
    end

    # A topic that a visitor can tick, which sets a tag.
    class WebPushPromptCategory < Model
      def tag = @json["tag"]
      def label = @json["label"]
    end

    # The wording of the prompt in one language.
    class WebPushPromptText < Model
      def title = @json["title"]
      def message = @json["message"]
      def accept = @json["accept"]
      def cancel = @json["cancel"]
    end

    # How the browser client behaves.
    class WebPushSettings < Model
      def service_worker_path = @json["serviceWorkerPath"]
      def service_worker_scope = @json["serviceWorkerScope"]
      # How a site asks visitors to subscribe.
      def prompt = @prompt ||= WebPushPrompt.wrap(@json["prompt"])
      # What a browser shows right after subscribing.
      def welcome_notification = @welcome_notification ||= WelcomeNotification.wrap(@json["welcomeNotification"])
      # What a click does when a tab of the site is already open.
      def click_behavior = @click_behavior ||= ClickBehavior.wrap(@json["clickBehavior"])
      # A subscribe control inside the page.
      def custom_link = @custom_link ||= CustomLink.wrap(@json["customLink"])
      # Days to wait before asking again, after each refusal in turn.
      def prompt_backoff_days = @json["promptBackoffDays"]
    end

    # An endpoint that gets events.
    class Webhook < Model
      def id = @json["id"]
      def app_id = @json["app_id"]
      def url = @json["url"]
      def description = @json["description"]
      def events = @json["events"]
      # Narrows the events that a webhook gets.
      def event_filters = @event_filters ||= WebhookEventFilters.wrap(@json["event_filters"])
      # Whether events arrive several to a request.
      def batch = @json["batch"]
      # The names of your extra headers. Their values are never returned.
      def header_names = @json["header_names"]
      # Whether a webhook gets events, and whether it has been taking them.
      def status = @json["status"]
      def disabled_reason = @json["disabled_reason"]
      # Failed attempts since the last success.
      def failure_count = @json["failure_count"]
      def failing_since = @failing_since ||= parse_time(@json["failing_since"])
      def last_success_at = @last_success_at ||= parse_time(@json["last_success_at"])
      def last_failure_at = @last_failure_at ||= parse_time(@json["last_failure_at"])
      # Until then, requests are also signed with the secret from before the last rotation.
      def previous_secret_expires_at = @previous_secret_expires_at ||= parse_time(@json["previous_secret_expires_at"])
      def created_at = @created_at ||= parse_time(@json["created_at"])
      def updated_at = @updated_at ||= parse_time(@json["updated_at"])
    end

    # The sending of one event to one webhook.
    class WebhookDelivery < Model
      def id = @json["id"]
      # The webhook.
      def endpoint_id = @json["endpoint_id"]
      def event_type = @json["event_type"]
      def event_id = @json["event_id"]
      # The resource that the event is about.
      def subject_id = @json["subject_id"]
      # How many attempts were made.
      def attempt = @json["attempt"]
      # A `failed` delivery will be tried again, and a `dead` one will not.
      def status = @json["status"]
      def response_status = @json["response_status"]
      def response_body_excerpt = @json["response_body_excerpt"]
      def error = @json["error"]
      def duration_ms = @json["duration_ms"]
      # The delivery that this one repeats.
      def replay_of = @json["replay_of"]
      def next_retry_at = @next_retry_at ||= parse_time(@json["next_retry_at"])
      def delivered_at = @delivered_at ||= parse_time(@json["delivered_at"])
      def created_at = @created_at ||= parse_time(@json["created_at"])
    end

    # A webhook delivery with what it sent.
    class WebhookDeliveryDetail < Model
      def id = @json["id"]
      # The webhook.
      def endpoint_id = @json["endpoint_id"]
      def event_type = @json["event_type"]
      def event_id = @json["event_id"]
      # The resource that the event is about.
      def subject_id = @json["subject_id"]
      # How many attempts were made.
      def attempt = @json["attempt"]
      # A `failed` delivery will be tried again, and a `dead` one will not.
      def status = @json["status"]
      def response_status = @json["response_status"]
      def response_body_excerpt = @json["response_body_excerpt"]
      def error = @json["error"]
      def duration_ms = @json["duration_ms"]
      # The delivery that this one repeats.
      def replay_of = @json["replay_of"]
      def next_retry_at = @next_retry_at ||= parse_time(@json["next_retry_at"])
      def delivered_at = @delivered_at ||= parse_time(@json["delivered_at"])
      def created_at = @created_at ||= parse_time(@json["created_at"])
      # The event.
      def payload = @json["payload"]
    end

    # A page of webhook deliveries.
    class WebhookDeliveryPage < Model
      # Pass it as `cursor` for the next page. Null on the last page.
      def next_cursor = @json["next_cursor"]
      # Whether another page follows.
      def has_more = @json["has_more"]
      def data = @data ||= @json["data"]&.map { |item| WebhookDelivery.wrap(item) }
    end

    # Narrows the events that a webhook gets.
    class WebhookEventFilters < Model
      # For `event.received`, only events with these names. Empty means all.
      def event_names = @json["event_names"]
    end

    # All webhooks of an app.
    class WebhookList < Model
      def data = @data ||= @json["data"]&.map { |item| Webhook.wrap(item) }
    end

    # A webhook with its signing secret, which is shown only this once.
    class WebhookWithSecret < Model
      def id = @json["id"]
      def app_id = @json["app_id"]
      def url = @json["url"]
      def description = @json["description"]
      def events = @json["events"]
      # Narrows the events that a webhook gets.
      def event_filters = @event_filters ||= WebhookEventFilters.wrap(@json["event_filters"])
      # Whether events arrive several to a request.
      def batch = @json["batch"]
      # The names of your extra headers. Their values are never returned.
      def header_names = @json["header_names"]
      # Whether a webhook gets events, and whether it has been taking them.
      def status = @json["status"]
      def disabled_reason = @json["disabled_reason"]
      # Failed attempts since the last success.
      def failure_count = @json["failure_count"]
      def failing_since = @failing_since ||= parse_time(@json["failing_since"])
      def last_success_at = @last_success_at ||= parse_time(@json["last_success_at"])
      def last_failure_at = @last_failure_at ||= parse_time(@json["last_failure_at"])
      # Until then, requests are also signed with the secret from before the last rotation.
      def previous_secret_expires_at = @previous_secret_expires_at ||= parse_time(@json["previous_secret_expires_at"])
      def created_at = @created_at ||= parse_time(@json["created_at"])
      def updated_at = @updated_at ||= parse_time(@json["updated_at"])
      def secret = @json["secret"]
    end

    # What a browser shows right after subscribing.
    class WelcomeNotification < Model
      def enabled = @json["enabled"]
      def url = @json["url"]
      # The texts, by two-letter language code.
      def texts = @texts ||= @json["texts"]&.transform_values { |item| WelcomeText.wrap(item) }
    end

    # The wording of the welcome in one language.
    class WelcomeText < Model
      def title = @json["title"]
      def message = @json["message"]
    end
  end
end
