# Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
# mypy: disable-error-code="no-any-return"
from __future__ import annotations

from typing import TYPE_CHECKING

from . import operations as ops

if TYPE_CHECKING:
    from collections.abc import AsyncIterator
    from datetime import datetime

    from .._async_client import AsyncPushizo
    from .._types import File, RequestOptions
    from . import models as m


class _Resource:
    def __init__(self, client: AsyncPushizo) -> None:
        self._client = client


class AsyncAnalytics(_Resource):
    """Reports on messages, subscriptions, events and conversions."""

    async def overview(
        self,
        *,
        range: m.OverviewWindow | None = None,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.OverviewReport:
        """Get the overview.

        The app's headline figures, its latest sends and the health of its channels. Give `range`, or both
        `from` and `to`.
        """
        return await self._client._call(ops.ANALYTICS_OVERVIEW, request_options, app_id, query={"range": range, "from": from_, "to": to})

    async def messages(
        self,
        *,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        compare: bool | None = None,
        group_by: m.MessagesReportGrouping | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.MessagesReport:
        """Report on messages.

        Counts deliveries and what became of them, by day, channel or campaign.
        """
        return await self._client._call(ops.ANALYTICS_MESSAGES, request_options, app_id, query={"from": from_, "to": to, "compare": compare, "group_by": group_by})

    async def messages_csv(
        self,
        *,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        compare: bool | None = None,
        group_by: m.MessagesReportGrouping | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> str:
        """Report on messages, as CSV text."""
        return await self._client._call(ops.ANALYTICS_MESSAGES, request_options, app_id, query={"from": from_, "to": to, "compare": compare, "group_by": group_by, "format": "csv"}, csv=True)

    async def subscriptions(
        self,
        *,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        compare: bool | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.SubscriptionsReport:
        """Report on subscriptions.

        Counts the subscriptions gained and lost, by day and by channel.
        """
        return await self._client._call(ops.ANALYTICS_SUBSCRIPTIONS, request_options, app_id, query={"from": from_, "to": to, "compare": compare})

    async def subscriptions_csv(
        self,
        *,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        compare: bool | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> str:
        """Report on subscriptions, as CSV text."""
        return await self._client._call(ops.ANALYTICS_SUBSCRIPTIONS, request_options, app_id, query={"from": from_, "to": to, "compare": compare, "format": "csv"}, csv=True)

    async def events(
        self,
        *,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        compare: bool | None = None,
        name: str | None = None,
        group_by: m.EventsReportGrouping | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.EventsReport:
        """Report on events.

        Counts events and the users behind them, by day or by name.
        """
        return await self._client._call(ops.ANALYTICS_EVENTS, request_options, app_id, query={"from": from_, "to": to, "compare": compare, "name": name, "group_by": group_by})

    async def events_csv(
        self,
        *,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        compare: bool | None = None,
        name: str | None = None,
        group_by: m.EventsReportGrouping | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> str:
        """Report on events, as CSV text."""
        return await self._client._call(ops.ANALYTICS_EVENTS, request_options, app_id, query={"from": from_, "to": to, "compare": compare, "name": name, "group_by": group_by, "format": "csv"}, csv=True)

    async def conversions(
        self,
        *,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        compare: bool | None = None,
        campaign_id: str | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.ConversionsReport:
        """Report on conversions.

        A conversion is an event whose definition has `is_conversion`. The last message that reached the user
        before it, on any channel, gets the credit.
        """
        return await self._client._call(ops.ANALYTICS_CONVERSIONS, request_options, app_id, query={"from": from_, "to": to, "compare": compare, "campaign_id": campaign_id})

    async def conversions_csv(
        self,
        *,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        compare: bool | None = None,
        campaign_id: str | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> str:
        """Report on conversions, as CSV text."""
        return await self._client._call(ops.ANALYTICS_CONVERSIONS, request_options, app_id, query={"from": from_, "to": to, "compare": compare, "campaign_id": campaign_id, "format": "csv"}, csv=True)

    async def funnel(
        self,
        body: m.FunnelInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.FunnelReport:
        """Compute a funnel.

        Counts the users who did a series of events in order. Nothing is stored.
        """
        return await self._client._call(ops.ANALYTICS_FUNNEL, request_options, app_id, body=body)

    async def funnel_csv(
        self,
        body: m.FunnelInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> str:
        """Compute a funnel, as CSV text."""
        return await self._client._call(ops.ANALYTICS_FUNNEL, request_options, app_id, body={**body, "format": "csv"}, csv=True)

    async def providers(
        self,
        *,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        compare: bool | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.ProvidersReport:
        """Report on providers.

        Shows the failures and the latency of each provider.
        """
        return await self._client._call(ops.ANALYTICS_PROVIDERS, request_options, app_id, query={"from": from_, "to": to, "compare": compare})

    async def providers_csv(
        self,
        *,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        compare: bool | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> str:
        """Report on providers, as CSV text."""
        return await self._client._call(ops.ANALYTICS_PROVIDERS, request_options, app_id, query={"from": from_, "to": to, "compare": compare, "format": "csv"}, csv=True)

    async def engagement(
        self,
        *,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        compare: bool | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.EngagementReport:
        """Report on engagement.

        Counts opens and clicks by day, and by weekday and hour in the app's time zone.
        """
        return await self._client._call(ops.ANALYTICS_ENGAGEMENT, request_options, app_id, query={"from": from_, "to": to, "compare": compare})

    async def engagement_csv(
        self,
        *,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        compare: bool | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> str:
        """Report on engagement, as CSV text."""
        return await self._client._call(ops.ANALYTICS_ENGAGEMENT, request_options, app_id, query={"from": from_, "to": to, "compare": compare, "format": "csv"}, csv=True)

    async def retention(
        self,
        *,
        weeks: int | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.RetentionReport:
        """Report on retention.

        Groups users by the week in which they were first seen, and shows the share of each group that was
        active in the weeks since.
        """
        return await self._client._call(ops.ANALYTICS_RETENTION, request_options, app_id, query={"weeks": weeks})

    async def retention_csv(
        self,
        *,
        weeks: int | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> str:
        """Report on retention, as CSV text."""
        return await self._client._call(ops.ANALYTICS_RETENTION, request_options, app_id, query={"weeks": weeks, "format": "csv"}, csv=True)


class AsyncApiKeys(_Resource):
    """The keys with which your servers call an app."""

    async def list(
        self,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.ApiKeyList:
        """List API keys.

        Lists the app's keys, revoked ones included.
        """
        return await self._client._call(ops.API_KEYS_LIST, request_options, app_id)

    async def create(
        self,
        body: m.ApiKeyInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.ApiKeyWithSecret:
        """Create an API key.

        The key is bound to the app. A test key can create only test keys.
        """
        return await self._client._call(ops.API_KEYS_CREATE, request_options, app_id, body=body)

    async def update(
        self,
        key_id: str,
        body: m.ApiKeyPatch,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.ApiKey:
        """Update an API key.

        The secret stays the same. A revoked key cannot be changed.
        """
        return await self._client._call(ops.API_KEYS_UPDATE, request_options, app_id, path=(key_id,), body=body)

    async def revoke(
        self,
        key_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Ok:
        """Revoke an API key.

        The key stops working at once and for good.
        """
        return await self._client._call(ops.API_KEYS_REVOKE, request_options, app_id, path=(key_id,))

    async def rotate(
        self,
        key_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.ApiKeyWithSecret:
        """Rotate an API key.

        Gives the key a new secret. The old one stops working at once.
        """
        return await self._client._call(ops.API_KEYS_ROTATE, request_options, app_id, path=(key_id,))


class AsyncApps(_Resource):
    """An app holds one audience, with its own users, messages and keys."""

    async def list(self, *, request_options: RequestOptions | None = None) -> m.AppList:
        """List apps.

        Lists the organization's apps.
        """
        return await self._client._call(ops.APPS_LIST, request_options)

    async def create(
        self,
        body: m.AppInput,
        *,
        request_options: RequestOptions | None = None,
    ) -> m.App:
        """Create an app.

        Counts against the plan's quota of apps. Identity verification starts switched on.
        """
        return await self._client._call(ops.APPS_CREATE, request_options, body=body)

    async def get(
        self,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.App:
        """Get an app.

        Gives the app with its settings.
        """
        return await self._client._call(ops.APPS_GET, request_options, app_id)

    async def update(
        self,
        body: m.AppPatch,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.App:
        """Update an app.

        `platform_flags` and `settings` are merged key by key.
        """
        return await self._client._call(ops.APPS_UPDATE, request_options, app_id, body=body)


class AsyncCampaigns(_Resource):
    """Messages to an audience, with schedules, approval and A/B tests."""

    async def list(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        q: str | None = None,
        status: m.CampaignStatus | None = None,
        type: m.CampaignType | None = None,
        channel: m.Channel | None = None,
        label: str | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.CampaignPage:
        """List campaigns.

        Lists the app's campaigns with their totals.
        """
        return await self._client._call(ops.CAMPAIGNS_LIST, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort, "q": q, "status": status, "type": type, "channel": channel, "label": label})

    def list_all(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        q: str | None = None,
        status: m.CampaignStatus | None = None,
        type: m.CampaignType | None = None,
        channel: m.Channel | None = None,
        label: str | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> AsyncIterator[m.Campaign]:
        """List campaigns, item by item, fetching each page when it is reached."""
        return self._client._walk(ops.CAMPAIGNS_LIST, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort, "q": q, "status": status, "type": type, "channel": channel, "label": label})

    async def create(
        self,
        body: m.CampaignInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Campaign:
        """Create a campaign.

        Makes a draft, for which a name is enough. Nothing goes out until you send or schedule it. Variants need
        a plan with A/B tests.
        """
        return await self._client._call(ops.CAMPAIGNS_CREATE, request_options, app_id, body=body)

    async def get(
        self,
        campaign_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Campaign:
        """Get a campaign.

        Returns a campaign with its present status and totals.
        """
        return await self._client._call(ops.CAMPAIGNS_GET, request_options, app_id, path=(campaign_id,))

    async def update(
        self,
        campaign_id: str,
        body: m.CampaignUpdateInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Campaign:
        """Update a campaign.

        Changes a draft, scheduled or paused campaign. `variants` replaces the whole list.
        """
        return await self._client._call(ops.CAMPAIGNS_UPDATE, request_options, app_id, path=(campaign_id,), body=body)

    async def delete(
        self,
        campaign_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Ok:
        """Delete a campaign.

        Deletes a campaign that is not running.
        """
        return await self._client._call(ops.CAMPAIGNS_DELETE, request_options, app_id, path=(campaign_id,))

    async def schedule(
        self,
        campaign_id: str,
        body: m.CampaignScheduleInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Campaign:
        """Schedule a campaign.

        Sets a draft or scheduled campaign to run at `send_at` or by `recurrence`. It needs an audience, and
        content or a template. If the app demands approval, the campaign stays a draft and
        `approval.pending_action` records the request.
        """
        return await self._client._call(ops.CAMPAIGNS_SCHEDULE, request_options, app_id, path=(campaign_id,), body=body)

    async def send(
        self,
        campaign_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Campaign:
        """Send a campaign now.

        Starts a draft or scheduled campaign. It needs an audience, and content or a template. If the app
        demands approval, the campaign stays a draft and `approval.pending_action` records the request.
        """
        return await self._client._call(ops.CAMPAIGNS_SEND, request_options, app_id, path=(campaign_id,))

    async def pause(
        self,
        campaign_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Campaign:
        """Pause a campaign.

        Holds a scheduled or running campaign until you resume it.
        """
        return await self._client._call(ops.CAMPAIGNS_PAUSE, request_options, app_id, path=(campaign_id,))

    async def resume(
        self,
        campaign_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Campaign:
        """Resume a campaign.

        Returns a paused campaign to the status that it had before.
        """
        return await self._client._call(ops.CAMPAIGNS_RESUME, request_options, app_id, path=(campaign_id,))

    async def cancel(
        self,
        campaign_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Campaign:
        """Cancel a campaign.

        Stops a campaign that has not ended, for good. What was already sent stays sent.
        """
        return await self._client._call(ops.CAMPAIGNS_CANCEL, request_options, app_id, path=(campaign_id,))

    async def duplicate(
        self,
        campaign_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Campaign:
        """Duplicate a campaign.

        Makes a draft with the same audience, content and variants, but no results, schedule or approval.
        """
        return await self._client._call(ops.CAMPAIGNS_DUPLICATE, request_options, app_id, path=(campaign_id,))

    async def approve(
        self,
        campaign_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Campaign:
        """Approve a campaign.

        Records the approval and carries out the send or schedule that waited for it.
        """
        return await self._client._call(ops.CAMPAIGNS_APPROVE, request_options, app_id, path=(campaign_id,))

    async def resend_failed(
        self,
        campaign_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Campaign:
        """Resend failed deliveries.

        Queues the failed deliveries of a completed or failed campaign again. Other deliveries are not repeated.
        """
        return await self._client._call(ops.CAMPAIGNS_RESEND_FAILED, request_options, app_id, path=(campaign_id,))

    async def select_winner(
        self,
        campaign_id: str,
        body: m.CampaignWinnerInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Campaign:
        """Pick the winning variant.

        Ends the A/B test and sends the variant to the rest of the audience. A test has one winner, so a second
        call is a 409.
        """
        return await self._client._call(ops.CAMPAIGNS_SELECT_WINNER, request_options, app_id, path=(campaign_id,), body=body)

    async def stats(
        self,
        campaign_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.CampaignStats:
        """Get a campaign's results.

        Returns rates, and counts by channel, hour and error, over all runs.
        """
        return await self._client._call(ops.CAMPAIGNS_STATS, request_options, app_id, path=(campaign_id,))

    async def variant_stats(
        self,
        campaign_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.CampaignVariantStats:
        """Compare a campaign's variants.

        Returns the results of each variant, which one leads and whether its lead is significant.
        """
        return await self._client._call(ops.CAMPAIGNS_VARIANT_STATS, request_options, app_id, path=(campaign_id,))

    async def deliveries(
        self,
        campaign_id: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        status: m.DeliveryStatus | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.DeliveryPage:
        """List a campaign's deliveries.

        Lists one delivery for each run and subscription.
        """
        return await self._client._call(ops.CAMPAIGNS_DELIVERIES, request_options, app_id, path=(campaign_id,), query={"limit": limit, "cursor": cursor, "sort": sort, "status": status})

    def deliveries_all(
        self,
        campaign_id: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        status: m.DeliveryStatus | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> AsyncIterator[m.Delivery]:
        """List a campaign's deliveries, item by item, fetching each page when it is reached."""
        return self._client._walk(ops.CAMPAIGNS_DELIVERIES, request_options, app_id, path=(campaign_id,), query={"limit": limit, "cursor": cursor, "sort": sort, "status": status})

    async def messages(
        self,
        campaign_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.MessagePage:
        """List a campaign's notifications.

        Lists the notifications that the campaign's runs made. The list comes whole, so `has_more` is always
        false.
        """
        return await self._client._call(ops.CAMPAIGNS_MESSAGES, request_options, app_id, path=(campaign_id,))


class AsyncChannels(_Resource):
    """The provider and credentials of each channel."""

    async def list(
        self,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.ChannelConfigList:
        """List channels.

        Gives one entry for each channel, set up or not. Secrets are never returned.
        """
        return await self._client._call(ops.CHANNELS_LIST, request_options, app_id)

    async def upsert(
        self,
        channel: m.Channel,
        body: m.ChannelInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.ChannelConfig:
        """Set up a channel.

        Replaces the settings of the channel. While the provider stays the same, a secret that is left out is
        kept.
        """
        return await self._client._call(ops.CHANNELS_UPSERT, request_options, app_id, path=(channel,), body=body)

    async def validate(
        self,
        channel: m.Channel,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.ChannelValidation:
        """Validate a channel.

        Credentials that fail are a 200 with `ok: false`. The reference server checks only what it can without
        contacting the provider.
        """
        return await self._client._call(ops.CHANNELS_VALIDATE, request_options, app_id, path=(channel,))


class AsyncEvents(_Resource):
    """What users do, for filters, journeys and conversion reports."""

    async def send(
        self,
        body: m.EventBatchInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.EventsAccepted:
        """Send events.

        Records a batch of events. A repeated request records them again.
        """
        return await self._client._call(ops.EVENTS_SEND, request_options, app_id, body=body)

    async def list_definitions(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.EventDefinitionPage:
        """List event definitions.

        A definition appears when the first event with its name arrives.
        """
        return await self._client._call(ops.EVENTS_LIST_DEFINITIONS, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort})

    def list_definitions_all(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> AsyncIterator[m.EventDefinition]:
        """List event definitions, item by item, fetching each page when it is reached."""
        return self._client._walk(ops.EVENTS_LIST_DEFINITIONS, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort})

    async def get_definition(
        self,
        name: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.EventDefinitionDetail:
        """Get an event definition.

        Returns a definition with its last 30 days and the commonest values of its properties.
        """
        return await self._client._call(ops.EVENTS_GET_DEFINITION, request_options, app_id, path=(name,))

    async def update_definition(
        self,
        name: str,
        body: m.EventDefinitionPatchInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.EventDefinition:
        """Update an event definition.

        Sets how the event is shown in reports, and how it counts as a conversion.
        """
        return await self._client._call(ops.EVENTS_UPDATE_DEFINITION, request_options, app_id, path=(name,), body=body)


class AsyncExports(_Resource):
    """An app's data as CSV files."""

    async def list(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.ExportPage:
        """List exports.

        Lists the app's exports.
        """
        return await self._client._call(ops.EXPORTS_LIST, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort})

    def list_all(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> AsyncIterator[m.Export]:
        """List exports, item by item, fetching each page when it is reached."""
        return self._client._walk(ops.EXPORTS_LIST, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort})

    async def create(
        self,
        body: m.ExportInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Export:
        """Start an export.

        The file is made in the background. Get the export until it has a `download_url`.
        """
        return await self._client._call(ops.EXPORTS_CREATE, request_options, app_id, body=body)

    async def get(
        self,
        export_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Export:
        """Get an export.

        Gives the progress of an export and, once it is completed, its link.
        """
        return await self._client._call(ops.EXPORTS_GET, request_options, app_id, path=(export_id,))


class AsyncIdentityKeys(_Resource):
    """The public keys that verify the ES256 tokens of your users."""

    async def list(
        self,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.IdentityKeyList:
        """List identity keys.

        Revoked keys are included.
        """
        return await self._client._call(ops.IDENTITY_KEYS_LIST, request_options, app_id)

    async def create(
        self,
        body: m.IdentityKeyInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.IdentityKey:
        """Register an identity key.

        Send exactly one of `public_jwk` and `public_key_pem`. A private key is refused.
        """
        return await self._client._call(ops.IDENTITY_KEYS_CREATE, request_options, app_id, body=body)

    async def revoke(
        self,
        key_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.IdentityKey:
        """Revoke an identity key.

        Tokens signed with it are refused from now on.
        """
        return await self._client._call(ops.IDENTITY_KEYS_REVOKE, request_options, app_id, path=(key_id,))


class AsyncImports(_Resource):
    """Users and subscriptions loaded from a CSV file."""

    async def list(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.ImportPage:
        """List imports.

        Lists the app's imports.
        """
        return await self._client._call(ops.IMPORTS_LIST, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort})

    def list_all(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> AsyncIterator[m.Import]:
        """List imports, item by item, fetching each page when it is reached."""
        return self._client._walk(ops.IMPORTS_LIST, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort})

    async def create(
        self,
        type: m.ImportType,
        file: File,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Import:
        """Import a CSV file.

        The rows are loaded in the background. A bad row goes into the error report, and the good rows are kept.
        """
        return await self._client._call(ops.IMPORTS_CREATE, request_options, app_id, form={"type": type, "file": file})

    async def get(
        self,
        import_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Import:
        """Get an import.

        Gives the progress of an import.
        """
        return await self._client._call(ops.IMPORTS_GET, request_options, app_id, path=(import_id,))


class AsyncInAppMessages(_Resource):
    """Messages that your app shows while it is open."""

    async def list(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        status: m.InAppStatus | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.InAppMessagePage:
        """List in-app messages.

        Lists the app's in-app messages with their results.
        """
        return await self._client._call(ops.IN_APP_MESSAGES_LIST, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort, "status": status})

    def list_all(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        status: m.InAppStatus | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> AsyncIterator[m.InAppMessage]:
        """List in-app messages, item by item, fetching each page when it is reached."""
        return self._client._walk(ops.IN_APP_MESSAGES_LIST, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort, "status": status})

    async def create(
        self,
        body: m.InAppMessageInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.InAppMessage:
        """Create an in-app message.

        Makes a draft. Devices get it once its status is `active`.
        """
        return await self._client._call(ops.IN_APP_MESSAGES_CREATE, request_options, app_id, body=body)

    async def get(
        self,
        message_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.InAppMessage:
        """Get an in-app message.

        Returns a message with its results.
        """
        return await self._client._call(ops.IN_APP_MESSAGES_GET, request_options, app_id, path=(message_id,))

    async def update(
        self,
        message_id: str,
        body: m.InAppMessageUpdateInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.InAppMessage:
        """Update an in-app message.

        Changes the fields that you send. Devices see the change when they next fetch their messages.
        """
        return await self._client._call(ops.IN_APP_MESSAGES_UPDATE, request_options, app_id, path=(message_id,), body=body)

    async def delete(
        self,
        message_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Ok:
        """Delete an in-app message.

        Devices no longer get the message. To keep its results, archive it instead.
        """
        return await self._client._call(ops.IN_APP_MESSAGES_DELETE, request_options, app_id, path=(message_id,))

    async def set_status(
        self,
        message_id: str,
        body: m.InAppStatusInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.InAppMessage:
        """Set an in-app message's status.

        Activates, pauses or archives a message, or returns it to a draft.
        """
        return await self._client._call(ops.IN_APP_MESSAGES_SET_STATUS, request_options, app_id, path=(message_id,), body=body)


class AsyncInbox(_Resource):
    """The messages that a user can read again in your app."""

    async def list(
        self,
        label: str,
        value: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        include_archived: bool | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.InboxPage:
        """List a user's inbox.

        Lists the messages that were sent with `add_to_inbox` and have not expired.
        """
        return await self._client._call(ops.INBOX_LIST, request_options, app_id, path=(label, value), query={"limit": limit, "cursor": cursor, "sort": sort, "include_archived": include_archived})

    def list_all(
        self,
        label: str,
        value: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        include_archived: bool | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> AsyncIterator[m.InboxItem]:
        """List a user's inbox, item by item, fetching each page when it is reached."""
        return self._client._walk(ops.INBOX_LIST, request_options, app_id, path=(label, value), query={"limit": limit, "cursor": cursor, "sort": sort, "include_archived": include_archived})

    async def read_all(
        self,
        label: str,
        value: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.InboxReadAll:
        """Mark every item as read.

        Items that are already read keep their `read_at`.
        """
        return await self._client._call(ops.INBOX_READ_ALL, request_options, app_id, path=(label, value))

    async def read(
        self,
        label: str,
        value: str,
        item_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.InboxItem:
        """Mark an item as read.

        Reading it again keeps the first `read_at`.
        """
        return await self._client._call(ops.INBOX_READ, request_options, app_id, path=(label, value, item_id))

    async def archive(
        self,
        label: str,
        value: str,
        item_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Ok:
        """Archive an item.

        Hides the item from the inbox. `include_archived` still lists it.
        """
        return await self._client._call(ops.INBOX_ARCHIVE, request_options, app_id, path=(label, value, item_id))


class AsyncJourneys(_Resource):
    """Automated series of messages, waits and branches that each user goes through."""

    async def list(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        status: m.JourneyStatus | None = None,
        q: str | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.JourneyPage:
        """List journeys.

        Lists the app's journeys, without their graphs.
        """
        return await self._client._call(ops.JOURNEYS_LIST, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort, "status": status, "q": q})

    def list_all(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        status: m.JourneyStatus | None = None,
        q: str | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> AsyncIterator[m.Journey]:
        """List journeys, item by item, fetching each page when it is reached."""
        return self._client._walk(ops.JOURNEYS_LIST, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort, "status": status, "q": q})

    async def create(
        self,
        body: m.JourneyInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.JourneyDetail:
        """Create a journey.

        Makes a draft. Nobody enters until you publish it.
        """
        return await self._client._call(ops.JOURNEYS_CREATE, request_options, app_id, body=body)

    async def get(
        self,
        journey_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.JourneyDetail:
        """Get a journey.

        Returns a journey with its graph, which is at `editing.graph`.
        """
        return await self._client._call(ops.JOURNEYS_GET, request_options, app_id, path=(journey_id,))

    async def update(
        self,
        journey_id: str,
        body: m.JourneyUpdateInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.JourneyDetail:
        """Update a journey.

        Changes the name or description. This makes no new version.
        """
        return await self._client._call(ops.JOURNEYS_UPDATE, request_options, app_id, path=(journey_id,), body=body)

    async def delete(
        self,
        journey_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Ok:
        """Delete a journey.

        Deletes a journey that was never published. Archive any other.
        """
        return await self._client._call(ops.JOURNEYS_DELETE, request_options, app_id, path=(journey_id,))

    async def save_draft(
        self,
        journey_id: str,
        body: m.JourneyDraftInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.JourneyDetail:
        """Save a journey's draft.

        Replaces the draft's graph and settings, and leaves the published version as it is. An unfinished graph
        is saved too, with its problems in `issues`.
        """
        return await self._client._call(ops.JOURNEYS_SAVE_DRAFT, request_options, app_id, path=(journey_id,), body=body)

    async def update_node(
        self,
        journey_id: str,
        node_id: str,
        body: m.JourneyNodeUpdateInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.JourneyDetail:
        """Update a node.

        Changes one node of the draft, and leaves the published version as it is.
        """
        return await self._client._call(ops.JOURNEYS_UPDATE_NODE, request_options, app_id, path=(journey_id, node_id), body=body)

    async def versions(
        self,
        journey_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.JourneyVersionList:
        """List a journey's versions.

        Lists every version with its graph, newest first.
        """
        return await self._client._call(ops.JOURNEYS_VERSIONS, request_options, app_id, path=(journey_id,))

    async def publish(
        self,
        journey_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.JourneyPublishResult:
        """Publish a journey.

        Checks the draft and makes it the version that users enter. Open runs stay on their own version. A draft
        with errors is a 400.
        """
        return await self._client._call(ops.JOURNEYS_PUBLISH, request_options, app_id, path=(journey_id,))

    async def pause(
        self,
        journey_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.JourneyDetail:
        """Pause a journey.

        Stops an active journey from admitting users, and holds its open runs.
        """
        return await self._client._call(ops.JOURNEYS_PAUSE, request_options, app_id, path=(journey_id,))

    async def resume(
        self,
        journey_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.JourneyDetail:
        """Resume a journey.

        Makes a paused journey active again.
        """
        return await self._client._call(ops.JOURNEYS_RESUME, request_options, app_id, path=(journey_id,))

    async def archive(
        self,
        journey_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.JourneyDetail:
        """Archive a journey.

        Closes a journey for good and ends its open runs.
        """
        return await self._client._call(ops.JOURNEYS_ARCHIVE, request_options, app_id, path=(journey_id,))

    async def duplicate(
        self,
        journey_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.JourneyDetail:
        """Duplicate a journey.

        Makes a draft with the same graph and settings, and no runs.
        """
        return await self._client._call(ops.JOURNEYS_DUPLICATE, request_options, app_id, path=(journey_id,))

    async def stats(
        self,
        journey_id: str,
        *,
        version: int | None = None,
        all_versions: bool | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.JourneyStats:
        """Get a journey's results.

        Counts runs in total and by node, goal and exit reason.
        """
        return await self._client._call(ops.JOURNEYS_STATS, request_options, app_id, path=(journey_id,), query={"version": version, "all_versions": all_versions})

    async def list_runs(
        self,
        journey_id: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        status: m.JourneyRunStatus | None = None,
        user_id: str | None = None,
        version: int | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.JourneyRunPage:
        """List a journey's runs.

        Lists open and ended runs, without their steps.
        """
        return await self._client._call(ops.JOURNEYS_LIST_RUNS, request_options, app_id, path=(journey_id,), query={"limit": limit, "cursor": cursor, "sort": sort, "status": status, "user_id": user_id, "version": version})

    def list_runs_all(
        self,
        journey_id: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        status: m.JourneyRunStatus | None = None,
        user_id: str | None = None,
        version: int | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> AsyncIterator[m.JourneyRun]:
        """List a journey's runs, item by item, fetching each page when it is reached."""
        return self._client._walk(ops.JOURNEYS_LIST_RUNS, request_options, app_id, path=(journey_id,), query={"limit": limit, "cursor": cursor, "sort": sort, "status": status, "user_id": user_id, "version": version})

    async def trigger_run(
        self,
        journey_id: str,
        body: m.JourneyRunInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.JourneyRunResult:
        """Enter a user into a journey.

        Starts a run for one user. A refusal, also for an unknown user, is not an error: check `entered` and
        `reason`.
        """
        return await self._client._call(ops.JOURNEYS_TRIGGER_RUN, request_options, app_id, path=(journey_id,), body=body)

    async def get_run(
        self,
        journey_id: str,
        run_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.JourneyRunDetail:
        """Get a run.

        Returns a run with each step that it has taken.
        """
        return await self._client._call(ops.JOURNEYS_GET_RUN, request_options, app_id, path=(journey_id, run_id))

    async def exit_run(
        self,
        journey_id: str,
        run_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.JourneyRunDetail:
        """Take a user out of a journey.

        Ends an open run, which is kept with the status `exited`.
        """
        return await self._client._call(ops.JOURNEYS_EXIT_RUN, request_options, app_id, path=(journey_id, run_id))

    async def list_for_user(
        self,
        label: str,
        value: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.JourneyUserRunList:
        """List a user's runs.

        Lists a user's runs in all of the app's journeys.
        """
        return await self._client._call(ops.JOURNEYS_LIST_FOR_USER, request_options, app_id, path=(label, value))


class AsyncNotifications(_Resource):
    """Send a message by push, email or SMS, and follow what became of it."""

    async def list(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        source: m.MessageSource | None = None,
        kind: m.MessageSource | None = None,
        status: m.MessageStatus | None = None,
        label: str | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.MessagePage:
        """List messages.

        Lists the app's messages, whether the API, a campaign or a journey sent them.
        """
        return await self._client._call(ops.NOTIFICATIONS_LIST, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort, "source": source, "kind": kind, "status": status, "label": label})

    def list_all(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        source: m.MessageSource | None = None,
        kind: m.MessageSource | None = None,
        status: m.MessageStatus | None = None,
        label: str | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> AsyncIterator[m.Message]:
        """List messages, item by item, fetching each page when it is reached."""
        return self._client._walk(ops.NOTIFICATIONS_LIST, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort, "source": source, "kind": kind, "status": status, "label": label})

    async def create(
        self,
        body: m.NotificationInput,
        *,
        app_id: str | None = None,
        idempotency_key: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.NotificationReceipt:
        """Send a notification.

        Stores the message and delivers it in the background. It needs `contents`, unless a template, email
        content or `content_available` stands in. With an idempotency key, repeating the request sends nothing
        more. A send that would cross the monthly quota is refused whole.
        """
        return await self._client._call(ops.NOTIFICATIONS_CREATE, request_options, app_id, body=body, key=idempotency_key)

    async def estimate(
        self,
        body: m.NotificationEstimateInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.NotificationEstimate:
        """Count the recipients of a target.

        Tells how many subscriptions a send would reach. Nothing is sent and no quota is used.
        """
        return await self._client._call(ops.NOTIFICATIONS_ESTIMATE, request_options, app_id, body=body)

    async def get(
        self,
        message_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Message:
        """Get a message.

        Returns a message with its status and its counts so far.
        """
        return await self._client._call(ops.NOTIFICATIONS_GET, request_options, app_id, path=(message_id,))

    async def cancel(
        self,
        message_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Message:
        """Cancel a message.

        Stops the deliveries that are still pending, and keeps the record. A message that has finished cannot be
        cancelled.
        """
        return await self._client._call(ops.NOTIFICATIONS_CANCEL, request_options, app_id, path=(message_id,))

    async def deliveries(
        self,
        message_id: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        status: m.DeliveryStatus | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.DeliveryPage:
        """List a message's deliveries.

        Shows what became of the message at each subscription.
        """
        return await self._client._call(ops.NOTIFICATIONS_DELIVERIES, request_options, app_id, path=(message_id,), query={"limit": limit, "cursor": cursor, "sort": sort, "status": status})

    def deliveries_all(
        self,
        message_id: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        status: m.DeliveryStatus | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> AsyncIterator[m.Delivery]:
        """List a message's deliveries, item by item, fetching each page when it is reached."""
        return self._client._walk(ops.NOTIFICATIONS_DELIVERIES, request_options, app_id, path=(message_id,), query={"limit": limit, "cursor": cursor, "sort": sort, "status": status})

    async def history(
        self,
        message_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Export:
        """Export a message's deliveries.

        Starts a CSV export of the deliveries, or returns the one that is under way or not yet expired. Call it
        again until `download_url` is set.
        """
        return await self._client._call(ops.NOTIFICATIONS_HISTORY, request_options, app_id, path=(message_id,))

    async def export_events(
        self,
        message_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Export:
        """Export a message's events.

        Starts a CSV export of its sends, deliveries, opens, clicks and failures. Follow the job with
        `exports.get`.
        """
        return await self._client._call(ops.NOTIFICATIONS_EXPORT_EVENTS, request_options, app_id, path=(message_id,))


class AsyncOrganization(_Resource):
    """The account that owns the apps: its members, audit log and usage."""

    async def get(self, *, request_options: RequestOptions | None = None) -> m.Organization:
        """Get the organization.

        Gives the organization that the key belongs to.
        """
        return await self._client._call(ops.ORGANIZATION_GET, request_options)

    async def members(self, *, request_options: RequestOptions | None = None) -> m.MemberList:
        """List members.

        Lists everyone with access to the organization.
        """
        return await self._client._call(ops.ORGANIZATION_MEMBERS, request_options)

    async def audit_logs(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        action: str | None = None,
        actor_id: str | None = None,
        app_id: str | None = None,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.AuditEntryPage:
        """List audit log entries.

        Lists changes to the organization and its apps.
        """
        return await self._client._call(ops.ORGANIZATION_AUDIT_LOGS, request_options, query={"limit": limit, "cursor": cursor, "sort": sort, "action": action, "actor_id": actor_id, "app_id": app_id, "from": from_, "to": to})

    def audit_logs_all(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        action: str | None = None,
        actor_id: str | None = None,
        app_id: str | None = None,
        from_: datetime | str | None = None,
        to: datetime | str | None = None,
        request_options: RequestOptions | None = None,
    ) -> AsyncIterator[m.AuditEntry]:
        """List audit log entries, item by item, fetching each page when it is reached."""
        return self._client._walk(ops.ORGANIZATION_AUDIT_LOGS, request_options, query={"limit": limit, "cursor": cursor, "sort": sort, "action": action, "actor_id": actor_id, "app_id": app_id, "from": from_, "to": to})

    async def usage(
        self,
        *,
        days: int | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.UsageReport:
        """Get usage.

        Compares this month's usage with the plan's quotas, and breaks it down by app and by day.
        """
        return await self._client._call(ops.ORGANIZATION_USAGE, request_options, query={"days": days})


class AsyncPreferences(_Resource):
    """Categories of messages, and which of them each user wants."""

    async def list_categories(
        self,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.CategoryList:
        """List categories.

        Lists every category of the app, in the order of `position`.
        """
        return await self._client._call(ops.PREFERENCES_LIST_CATEGORIES, request_options, app_id)

    async def create_category(
        self,
        body: m.CategoryInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Category:
        """Create a category.

        Adds a kind of message that users can opt in to or out of. A key that is taken is a conflict.
        """
        return await self._client._call(ops.PREFERENCES_CREATE_CATEGORY, request_options, app_id, body=body)

    async def update_category(
        self,
        category_id: str,
        body: m.CategoryPatchInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Category:
        """Update a category.

        Changes the fields that are sent. The key cannot change.
        """
        return await self._client._call(ops.PREFERENCES_UPDATE_CATEGORY, request_options, app_id, path=(category_id,), body=body)

    async def delete_category(
        self,
        category_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Ok:
        """Delete a category.

        Deletes the category and every user's choices for it.
        """
        return await self._client._call(ops.PREFERENCES_DELETE_CATEGORY, request_options, app_id, path=(category_id,))

    async def get_user(
        self,
        label: str,
        value: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.UserPreferences:
        """Get a user's preferences.

        Returns what applies for each category, and a further row for each choice about one channel. A choice
        for one channel beats a choice for all, which beats the category's default.
        """
        return await self._client._call(ops.PREFERENCES_GET_USER, request_options, app_id, path=(label, value))

    async def set_user(
        self,
        label: str,
        value: str,
        body: m.UserPreferencesInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.UserPreferences:
        """Set a user's preferences.

        Changes only the pairs of category and channel that are listed. An unknown category is a 404.
        """
        return await self._client._call(ops.PREFERENCES_SET_USER, request_options, app_id, path=(label, value), body=body)


class AsyncSegments(_Resource):
    """Saved filters that name a group of users."""

    async def list(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        q: str | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.SegmentPage:
        """List segments.

        Lists the app's segments, each with its last estimate.
        """
        return await self._client._call(ops.SEGMENTS_LIST, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort, "q": q})

    def list_all(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        q: str | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> AsyncIterator[m.Segment]:
        """List segments, item by item, fetching each page when it is reached."""
        return self._client._walk(ops.SEGMENTS_LIST, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort, "q": q})

    async def create(
        self,
        body: m.SegmentInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Segment:
        """Create a segment.

        Saves a filter under a name, for use in targets and campaigns.
        """
        return await self._client._call(ops.SEGMENTS_CREATE, request_options, app_id, body=body)

    async def preview(
        self,
        body: m.SegmentPreviewInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.SegmentPreview:
        """Preview a filter.

        Counts the users that a filter matches and shows a few of them. Nothing is saved.
        """
        return await self._client._call(ops.SEGMENTS_PREVIEW, request_options, app_id, body=body)

    async def get(
        self,
        segment_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Segment:
        """Get a segment.

        Returns a segment with its filter and last estimate.
        """
        return await self._client._call(ops.SEGMENTS_GET, request_options, app_id, path=(segment_id,))

    async def update(
        self,
        segment_id: str,
        body: m.SegmentPatchInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Segment:
        """Update a segment.

        A new `definition` replaces the old one whole and clears the estimate.
        """
        return await self._client._call(ops.SEGMENTS_UPDATE, request_options, app_id, path=(segment_id,), body=body)

    async def delete(
        self,
        segment_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Ok:
        """Delete a segment.

        Its users stay. A segment that an unfinished campaign uses cannot be deleted.
        """
        return await self._client._call(ops.SEGMENTS_DELETE, request_options, app_id, path=(segment_id,))

    async def used_by(
        self,
        segment_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.SegmentCampaignList:
        """List the campaigns that use a segment.

        Lists every campaign whose audience includes or excludes the segment.
        """
        return await self._client._call(ops.SEGMENTS_USED_BY, request_options, app_id, path=(segment_id,))

    async def estimate(
        self,
        segment_id: str,
        *,
        force: bool | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.SegmentEstimate:
        """Count a segment.

        Counts the members and stores the result as `estimated_count`. A count is reused for 10 minutes.
        """
        return await self._client._call(ops.SEGMENTS_ESTIMATE, request_options, app_id, path=(segment_id,), query={"force": force})


class AsyncSubscriptions(_Resource):
    """The devices, browsers, email addresses and phone numbers at which users are reached."""

    async def get(
        self,
        subscription_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Subscription:
        """Get a subscription.

        Returns a subscription with its status and device.
        """
        return await self._client._call(ops.SUBSCRIPTIONS_GET, request_options, app_id, path=(subscription_id,))

    async def update(
        self,
        subscription_id: str,
        body: m.SubscriptionPatchInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Subscription:
        """Update a subscription.

        Changes the fields that are sent; `device` is merged key by key. A token that another subscription holds
        is a conflict.
        """
        return await self._client._call(ops.SUBSCRIPTIONS_UPDATE, request_options, app_id, path=(subscription_id,), body=body)

    async def delete(
        self,
        subscription_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Ok:
        """Delete a subscription.

        Removes the subscription and keeps its user. To remember an opt-out, set its `status` to `unsubscribed`
        instead.
        """
        return await self._client._call(ops.SUBSCRIPTIONS_DELETE, request_options, app_id, path=(subscription_id,))

    async def get_user_identity(
        self,
        subscription_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.UserIdentity:
        """Get the ids of a subscription's user.

        Returns every id of the user who owns the subscription.
        """
        return await self._client._call(ops.SUBSCRIPTIONS_GET_USER_IDENTITY, request_options, app_id, path=(subscription_id,))

    async def set_owner(
        self,
        subscription_id: str,
        body: m.SubscriptionOwnerInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Subscription:
        """Give a subscription to a user.

        Attaches the subscription to the user with this external id, who is created if there is none.
        """
        return await self._client._call(ops.SUBSCRIPTIONS_SET_OWNER, request_options, app_id, path=(subscription_id,), body=body)

    async def update_by_token(
        self,
        token_type: m.SubscriptionTokenType,
        token: str,
        body: m.SubscriptionPatchInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Subscription:
        """Update a subscription by its token.

        Works like `subscriptions.update`, for when you have the token and not the id.
        """
        return await self._client._call(ops.SUBSCRIPTIONS_UPDATE_BY_TOKEN, request_options, app_id, path=(token_type, token), body=body)


class AsyncSuppressions(_Resource):
    """Email addresses and phone numbers that must get nothing."""

    async def list(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        channel: m.SuppressionChannel | None = None,
        reason: m.SuppressionReason | None = None,
        value: str | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.SuppressionPage:
        """List suppressions.

        Addresses are stored only as a digest, so `value` finds one by exact match and the list shows them
        masked.
        """
        return await self._client._call(ops.SUPPRESSIONS_LIST, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort, "channel": channel, "reason": reason, "value": value})

    def list_all(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        channel: m.SuppressionChannel | None = None,
        reason: m.SuppressionReason | None = None,
        value: str | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> AsyncIterator[m.Suppression]:
        """List suppressions, item by item, fetching each page when it is reached."""
        return self._client._walk(ops.SUPPRESSIONS_LIST, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort, "channel": channel, "reason": reason, "value": value})

    async def create(
        self,
        body: m.SuppressionInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Suppression:
        """Suppress an address.

        Stops email or SMS to an address. Suppressing it again updates its entry.
        """
        return await self._client._call(ops.SUPPRESSIONS_CREATE, request_options, app_id, body=body)

    async def remove(
        self,
        suppression_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Ok:
        """Remove a suppression.

        The address can be sent to again.
        """
        return await self._client._call(ops.SUPPRESSIONS_REMOVE, request_options, app_id, path=(suppression_id,))


class AsyncTemplates(_Resource):
    """Saved, versioned content with Liquid variables."""

    async def list(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        q: str | None = None,
        channel: m.Channel | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.TemplatePage:
        """List templates.

        Each template comes with the content of its current version.
        """
        return await self._client._call(ops.TEMPLATES_LIST, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort, "q": q, "channel": channel})

    def list_all(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        q: str | None = None,
        channel: m.Channel | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> AsyncIterator[m.Template]:
        """List templates, item by item, fetching each page when it is reached."""
        return self._client._walk(ops.TEMPLATES_LIST, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort, "q": q, "channel": channel})

    async def create(
        self,
        body: m.TemplateInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Template:
        """Create a template.

        The content becomes version 1. Its texts are Liquid, and can read `user.external_id`, `user.tags`,
        `user.properties` and `custom_data`.
        """
        return await self._client._call(ops.TEMPLATES_CREATE, request_options, app_id, body=body)

    async def get(
        self,
        template_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Template:
        """Get a template.

        The template comes with the content of its current version.
        """
        return await self._client._call(ops.TEMPLATES_GET, request_options, app_id, path=(template_id,))

    async def update(
        self,
        template_id: str,
        body: m.TemplatePatch,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Template:
        """Update a template.

        Content that differs from the current version replaces it whole, as a new version. Other changes make no
        version.
        """
        return await self._client._call(ops.TEMPLATES_UPDATE, request_options, app_id, path=(template_id,), body=body)

    async def delete(
        self,
        template_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Ok:
        """Delete a template.

        Messages that were sent with it stay. It is a 409 while an unfinished campaign uses the template.
        """
        return await self._client._call(ops.TEMPLATES_DELETE, request_options, app_id, path=(template_id,))

    async def copy_to_app(
        self,
        template_id: str,
        body: m.TemplateCopyInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Template:
        """Copy a template to another app.

        Makes a new template from the current version, in an app of the same organization that the key can
        reach.
        """
        return await self._client._call(ops.TEMPLATES_COPY_TO_APP, request_options, app_id, path=(template_id,), body=body)

    async def versions(
        self,
        template_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.TemplateVersionList:
        """List the versions of a template.

        The newest version comes first.
        """
        return await self._client._call(ops.TEMPLATES_VERSIONS, request_options, app_id, path=(template_id,))

    async def stats(
        self,
        template_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.TemplateStats:
        """Get the results of a template.

        Sums the messages that used any version of the template.
        """
        return await self._client._call(ops.TEMPLATES_STATS, request_options, app_id, path=(template_id,))

    async def render(
        self,
        template_id: str,
        body: m.TemplateRenderInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.TemplatePreview:
        """Preview a template.

        Renders the template for a sample user on one channel. Nothing is sent or stored.
        """
        return await self._client._call(ops.TEMPLATES_RENDER, request_options, app_id, path=(template_id,), body=body)


class AsyncUsers(_Resource):
    """The people that you send to, with their ids, tags and properties."""

    async def list(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.UserSortOrder | None = None,
        q: str | None = None,
        tag: str | None = None,
        last_active_after: datetime | str | None = None,
        last_active_before: datetime | str | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.UserPage:
        """List users.

        Lists the app's users, without those that were merged or deleted. To visit each user exactly once, sort
        by `created_at`, which never changes.
        """
        return await self._client._call(ops.USERS_LIST, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort, "q": q, "tag": tag, "last_active_after": last_active_after, "last_active_before": last_active_before})

    def list_all(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.UserSortOrder | None = None,
        q: str | None = None,
        tag: str | None = None,
        last_active_after: datetime | str | None = None,
        last_active_before: datetime | str | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> AsyncIterator[m.User]:
        """List users, item by item, fetching each page when it is reached."""
        return self._client._walk(ops.USERS_LIST, request_options, app_id, query={"limit": limit, "cursor": cursor, "sort": sort, "q": q, "tag": tag, "last_active_after": last_active_after, "last_active_before": last_active_before})

    async def upsert(
        self,
        body: m.UserInput,
        *,
        app_id: str | None = None,
        idempotency_key: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.UserDetail:
        """Create or update a user.

        Finds the user by external id, or creates one, and answers 201 either way. Tags and properties are
        merged key by key, and subscriptions are matched by token. An alias that another user holds is a
        conflict.
        """
        return await self._client._call(ops.USERS_UPSERT, request_options, app_id, body=body, key=idempotency_key)

    async def search(
        self,
        body: m.UserSearchInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.UserPage:
        """Search users.

        Lists the users that a filter matches. The paging fields travel in the body.
        """
        return await self._client._call(ops.USERS_SEARCH, request_options, app_id, body=body)

    def search_all(
        self,
        body: m.UserSearchInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> AsyncIterator[m.User]:
        """Search users, item by item, fetching each page when it is reached."""
        return self._client._walk(ops.USERS_SEARCH, request_options, app_id, body=body)

    async def get_by_alias(
        self,
        label: str,
        value: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.UserDetail:
        """Get a user.

        Finds a user by any of their ids, and returns them with their aliases and subscriptions.
        """
        return await self._client._call(ops.USERS_GET_BY_ALIAS, request_options, app_id, path=(label, value))

    async def update(
        self,
        label: str,
        value: str,
        body: m.UserPatch,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.UserDetail:
        """Update a user.

        Merges tags and properties key by key, and adds `deltas` to the counters. A repeated request adds them
        again.
        """
        return await self._client._call(ops.USERS_UPDATE, request_options, app_id, path=(label, value), body=body)

    async def delete(
        self,
        label: str,
        value: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Ok:
        """Delete a user.

        Erases the user and their subscriptions. Their events stay, with no properties and no link to them.
        """
        return await self._client._call(ops.USERS_DELETE, request_options, app_id, path=(label, value))

    async def get_identity(
        self,
        label: str,
        value: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.UserIdentity:
        """Get a user's ids.

        Returns the user's own id, external id and aliases.
        """
        return await self._client._call(ops.USERS_GET_IDENTITY, request_options, app_id, path=(label, value))

    async def add_aliases(
        self,
        label: str,
        value: str,
        body: m.UserIdentity,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.UserDetail:
        """Add aliases to a user.

        A user has one value for each label, so a label that is already set is overwritten. `hs_id` cannot be
        set, and an alias that another user holds is a conflict.
        """
        return await self._client._call(ops.USERS_ADD_ALIASES, request_options, app_id, path=(label, value), body=body)

    async def remove_alias(
        self,
        label: str,
        value: str,
        alias_label: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.UserDetail:
        """Remove an alias.

        The user can no longer be found by it, and another user may take it.
        """
        return await self._client._call(ops.USERS_REMOVE_ALIAS, request_options, app_id, path=(label, value, alias_label))

    async def export(
        self,
        label: str,
        value: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.UserExport:
        """Export a user's data.

        Returns the user with their subscriptions and recent events, to answer a request for personal data. It
        has a narrower rate limit of its own.
        """
        return await self._client._call(ops.USERS_EXPORT, request_options, app_id, path=(label, value))

    async def add_subscription(
        self,
        label: str,
        value: str,
        body: m.SubscriptionInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Subscription:
        """Add a subscription to a user.

        If the app already has the token, that subscription is updated and moves to this user.
        """
        return await self._client._call(ops.USERS_ADD_SUBSCRIPTION, request_options, app_id, path=(label, value), body=body)


class AsyncWebhooks(_Resource):
    """Endpoints of yours that are told when something happens."""

    async def list(
        self,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.WebhookList:
        """List webhooks.

        Lists the app's webhooks, without their secrets.
        """
        return await self._client._call(ops.WEBHOOKS_LIST, request_options, app_id)

    async def create(
        self,
        body: m.WebhookInput,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.WebhookWithSecret:
        """Create a webhook.

        Keep the `secret` from the answer: you need it to verify the signature of each request.
        """
        return await self._client._call(ops.WEBHOOKS_CREATE, request_options, app_id, body=body)

    async def get(
        self,
        webhook_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Webhook:
        """Get a webhook.

        Gives the webhook and its recent health.
        """
        return await self._client._call(ops.WEBHOOKS_GET, request_options, app_id, path=(webhook_id,))

    async def update(
        self,
        webhook_id: str,
        body: m.WebhookPatch,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Webhook:
        """Update a webhook.

        `events` and `headers` are replaced whole.
        """
        return await self._client._call(ops.WEBHOOKS_UPDATE, request_options, app_id, path=(webhook_id,), body=body)

    async def delete(
        self,
        webhook_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.Ok:
        """Delete a webhook.

        Events that were still waiting for it are dropped.
        """
        return await self._client._call(ops.WEBHOOKS_DELETE, request_options, app_id, path=(webhook_id,))

    async def rotate_secret(
        self,
        webhook_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.WebhookWithSecret:
        """Rotate a webhook's secret.

        For 24 hours, requests carry a signature for both the old and the new secret.
        """
        return await self._client._call(ops.WEBHOOKS_ROTATE_SECRET, request_options, app_id, path=(webhook_id,))

    async def test(
        self,
        webhook_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.WebhookDeliveryDetail:
        """Test a webhook.

        Sends a `webhook.test` event now, and gives the outcome.
        """
        return await self._client._call(ops.WEBHOOKS_TEST, request_options, app_id, path=(webhook_id,))

    async def deliveries(
        self,
        webhook_id: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        status: m.WebhookDeliveryStatus | None = None,
        event_type: str | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.WebhookDeliveryPage:
        """List a webhook's deliveries.

        Shows what was sent to the webhook, and how it answered.
        """
        return await self._client._call(ops.WEBHOOKS_DELIVERIES, request_options, app_id, path=(webhook_id,), query={"limit": limit, "cursor": cursor, "sort": sort, "status": status, "event_type": event_type})

    def deliveries_all(
        self,
        webhook_id: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        sort: m.SortOrder | None = None,
        status: m.WebhookDeliveryStatus | None = None,
        event_type: str | None = None,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> AsyncIterator[m.WebhookDelivery]:
        """List a webhook's deliveries, item by item, fetching each page when it is reached."""
        return self._client._walk(ops.WEBHOOKS_DELIVERIES, request_options, app_id, path=(webhook_id,), query={"limit": limit, "cursor": cursor, "sort": sort, "status": status, "event_type": event_type})

    async def replay(
        self,
        delivery_id: str,
        *,
        app_id: str | None = None,
        request_options: RequestOptions | None = None,
    ) -> m.WebhookDeliveryDetail:
        """Replay a webhook delivery.

        Sends the event again now, under the same event id, and gives the outcome.
        """
        return await self._client._call(ops.WEBHOOKS_REPLAY, request_options, app_id, path=(delivery_id,))


class AsyncResources:
    def __init__(self, client: AsyncPushizo) -> None:
        self.analytics = AsyncAnalytics(client)
        self.api_keys = AsyncApiKeys(client)
        self.apps = AsyncApps(client)
        self.campaigns = AsyncCampaigns(client)
        self.channels = AsyncChannels(client)
        self.events = AsyncEvents(client)
        self.exports = AsyncExports(client)
        self.identity_keys = AsyncIdentityKeys(client)
        self.imports = AsyncImports(client)
        self.in_app_messages = AsyncInAppMessages(client)
        self.inbox = AsyncInbox(client)
        self.journeys = AsyncJourneys(client)
        self.notifications = AsyncNotifications(client)
        self.organization = AsyncOrganization(client)
        self.preferences = AsyncPreferences(client)
        self.segments = AsyncSegments(client)
        self.subscriptions = AsyncSubscriptions(client)
        self.suppressions = AsyncSuppressions(client)
        self.templates = AsyncTemplates(client)
        self.users = AsyncUsers(client)
        self.webhooks = AsyncWebhooks(client)
