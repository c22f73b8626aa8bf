// Generated from the contract by `npm run generate`. Do not edit.
export interface paths {
    "/v1/apps/{app_id}/analytics/overview": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["analytics.overview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/analytics/messages": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["analytics.messages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/analytics/subscriptions": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["analytics.subscriptions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/analytics/events": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["analytics.events"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/analytics/conversions": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["analytics.conversions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/analytics/funnels": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["analytics.funnel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/analytics/providers": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["analytics.providers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/analytics/engagement": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["analytics.engagement"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/analytics/retention": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["analytics.retention"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/api-keys": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["apiKeys.list"];
        put?: never;
        post: operations["apiKeys.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/api-keys/{key_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                key_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["apiKeys.revoke"];
        options?: never;
        head?: never;
        patch: operations["apiKeys.update"];
        trace?: never;
    };
    "/v1/apps/{app_id}/api-keys/{key_id}/rotate": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                key_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["apiKeys.rotate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["apps.list"];
        put?: never;
        post: operations["apps.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["apps.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch: operations["apps.update"];
        trace?: never;
    };
    "/v1/apps/{app_id}/campaigns": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["campaigns.list"];
        put?: never;
        post: operations["campaigns.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/campaigns/{campaign_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        get: operations["campaigns.get"];
        put?: never;
        post?: never;
        delete: operations["campaigns.delete"];
        options?: never;
        head?: never;
        patch: operations["campaigns.update"];
        trace?: never;
    };
    "/v1/apps/{app_id}/campaigns/{campaign_id}/schedule": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["campaigns.schedule"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/campaigns/{campaign_id}/send": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["campaigns.send"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/campaigns/{campaign_id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["campaigns.pause"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/campaigns/{campaign_id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["campaigns.resume"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/campaigns/{campaign_id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["campaigns.cancel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/campaigns/{campaign_id}/duplicate": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["campaigns.duplicate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/campaigns/{campaign_id}/approve": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["campaigns.approve"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/campaigns/{campaign_id}/resend-failed": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["campaigns.resendFailed"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/campaigns/{campaign_id}/winner": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["campaigns.selectWinner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/campaigns/{campaign_id}/stats": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        get: operations["campaigns.stats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/campaigns/{campaign_id}/variants/stats": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        get: operations["campaigns.variantStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/campaigns/{campaign_id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        get: operations["campaigns.deliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/campaigns/{campaign_id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        get: operations["campaigns.messages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/channels": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["channels.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/channels/{channel}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                channel: components["schemas"]["Channel"];
            };
            cookie?: never;
        };
        get?: never;
        put: operations["channels.upsert"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/channels/{channel}/validate": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                channel: components["schemas"]["Channel"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["channels.validate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sdk/v1/apps/{app_id}/config": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["client.getConfig"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sdk/v1/apps/{app_id}/subscriptions": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["client.registerSubscription"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sdk/v1/apps/{app_id}/subscriptions/{subscription_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                subscription_id: components["parameters"]["ClientSubscriptionId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["client.deleteSubscription"];
        options?: never;
        head?: never;
        patch: operations["client.updateSubscription"];
        trace?: never;
    };
    "/sdk/v1/apps/{app_id}/subscriptions/{subscription_id}/login": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                subscription_id: components["parameters"]["ClientSubscriptionId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["client.login"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sdk/v1/apps/{app_id}/subscriptions/{subscription_id}/logout": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                subscription_id: components["parameters"]["ClientSubscriptionId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["client.logout"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sdk/v1/apps/{app_id}/users/{user_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                user_id: components["parameters"]["ClientUserId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch: operations["client.updateUser"];
        trace?: never;
    };
    "/sdk/v1/apps/{app_id}/users/{user_id}/identity": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                user_id: components["parameters"]["ClientUserId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch: operations["client.addAliases"];
        trace?: never;
    };
    "/sdk/v1/apps/{app_id}/users/{user_id}/identity/{label}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                user_id: components["parameters"]["ClientUserId"];
                label: components["schemas"]["AliasLabel"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["client.removeAlias"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sdk/v1/apps/{app_id}/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["client.recordSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sdk/v1/apps/{app_id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["client.sendEvents"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sdk/v1/apps/{app_id}/deliveries/{delivery_id}/received": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                delivery_id: components["parameters"]["ClientDeliveryId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["client.deliveryReceived"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sdk/v1/apps/{app_id}/deliveries/{delivery_id}/opened": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                delivery_id: components["parameters"]["ClientDeliveryId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["client.deliveryOpened"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sdk/v1/apps/{app_id}/deliveries/{delivery_id}/dismissed": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                delivery_id: components["parameters"]["ClientDeliveryId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["client.deliveryDismissed"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sdk/v1/apps/{app_id}/in-app": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["client.listInApp"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sdk/v1/apps/{app_id}/in-app/{message_id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                message_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["client.recordInAppEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sdk/v1/apps/{app_id}/users/{user_id}/inbox": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                user_id: components["parameters"]["ClientUserId"];
            };
            cookie?: never;
        };
        get: operations["client.listInbox"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sdk/v1/apps/{app_id}/users/{user_id}/inbox/read-all": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                user_id: components["parameters"]["ClientUserId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["client.readAllInbox"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sdk/v1/apps/{app_id}/users/{user_id}/inbox/{item_id}/read": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                user_id: components["parameters"]["ClientUserId"];
                item_id: components["parameters"]["ClientInboxItemId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["client.readInboxItem"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sdk/v1/apps/{app_id}/users/{user_id}/inbox/{item_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                user_id: components["parameters"]["ClientUserId"];
                item_id: components["parameters"]["ClientInboxItemId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["client.archiveInboxItem"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sdk/v1/apps/{app_id}/preferences": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["client.getPreferences"];
        put: operations["client.setPreferences"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sdk/v1/apps/{app_id}/errors": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["client.reportErrors"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["events.send"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/events/definitions": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["events.listDefinitions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/events/definitions/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                name: components["schemas"]["EventName"];
            };
            cookie?: never;
        };
        get: operations["events.getDefinition"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch: operations["events.updateDefinition"];
        trace?: never;
    };
    "/v1/apps/{app_id}/exports": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["exports.list"];
        put?: never;
        post: operations["exports.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/exports/{export_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                export_id: string;
            };
            cookie?: never;
        };
        get: operations["exports.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/identity-keys": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["identityKeys.list"];
        put?: never;
        post: operations["identityKeys.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/identity-keys/{key_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                key_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["identityKeys.revoke"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/imports": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["imports.list"];
        put?: never;
        post: operations["imports.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/imports/{import_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                import_id: string;
            };
            cookie?: never;
        };
        get: operations["imports.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/in-app-messages": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["inAppMessages.list"];
        put?: never;
        post: operations["inAppMessages.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/in-app-messages/{message_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                message_id: string;
            };
            cookie?: never;
        };
        get: operations["inAppMessages.get"];
        put?: never;
        post?: never;
        delete: operations["inAppMessages.delete"];
        options?: never;
        head?: never;
        patch: operations["inAppMessages.update"];
        trace?: never;
    };
    "/v1/apps/{app_id}/in-app-messages/{message_id}/status": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                message_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["inAppMessages.setStatus"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/users/by/{label}/{value}/inbox": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
            };
            cookie?: never;
        };
        get: operations["inbox.list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/users/by/{label}/{value}/inbox/read-all": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["inbox.readAll"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/users/by/{label}/{value}/inbox/{item_id}/read": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
                item_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["inbox.read"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/users/by/{label}/{value}/inbox/{item_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
                item_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["inbox.archive"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/journeys": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["journeys.list"];
        put?: never;
        post: operations["journeys.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/journeys/{journey_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        get: operations["journeys.get"];
        put?: never;
        post?: never;
        delete: operations["journeys.delete"];
        options?: never;
        head?: never;
        patch: operations["journeys.update"];
        trace?: never;
    };
    "/v1/apps/{app_id}/journeys/{journey_id}/draft": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put: operations["journeys.saveDraft"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/journeys/{journey_id}/nodes/{node_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
                node_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch: operations["journeys.updateNode"];
        trace?: never;
    };
    "/v1/apps/{app_id}/journeys/{journey_id}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        get: operations["journeys.versions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/journeys/{journey_id}/publish": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["journeys.publish"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/journeys/{journey_id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["journeys.pause"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/journeys/{journey_id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["journeys.resume"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/journeys/{journey_id}/archive": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["journeys.archive"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/journeys/{journey_id}/duplicate": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["journeys.duplicate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/journeys/{journey_id}/stats": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        get: operations["journeys.stats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/journeys/{journey_id}/runs": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        get: operations["journeys.listRuns"];
        put?: never;
        post: operations["journeys.triggerRun"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/journeys/{journey_id}/runs/{run_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
                run_id: string;
            };
            cookie?: never;
        };
        get: operations["journeys.getRun"];
        put?: never;
        post?: never;
        delete: operations["journeys.exitRun"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/users/by/{label}/{value}/journeys": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
            };
            cookie?: never;
        };
        get: operations["journeys.listForUser"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/notifications": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["notifications.list"];
        put?: never;
        post: operations["notifications.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/notifications/estimate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["notifications.estimate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/notifications/{message_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                message_id: string;
            };
            cookie?: never;
        };
        get: operations["notifications.get"];
        put?: never;
        post?: never;
        delete: operations["notifications.cancel"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/notifications/{message_id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                message_id: string;
            };
            cookie?: never;
        };
        get: operations["notifications.deliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/notifications/{message_id}/history": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                message_id: string;
            };
            cookie?: never;
        };
        get: operations["notifications.history"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/notifications/{message_id}/export_events": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                message_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["notifications.exportEvents"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/organization": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["organization.get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/organization/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["organization.members"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/organization/audit-logs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["organization.auditLogs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/organization/usage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["organization.usage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/categories": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["preferences.listCategories"];
        put?: never;
        post: operations["preferences.createCategory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/categories/{category_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                category_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["preferences.deleteCategory"];
        options?: never;
        head?: never;
        patch: operations["preferences.updateCategory"];
        trace?: never;
    };
    "/v1/apps/{app_id}/users/by/{label}/{value}/preferences": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
            };
            cookie?: never;
        };
        get: operations["preferences.getUser"];
        put: operations["preferences.setUser"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/segments": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["segments.list"];
        put?: never;
        post: operations["segments.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/segments/preview": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["segments.preview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/segments/{segment_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                segment_id: string;
            };
            cookie?: never;
        };
        get: operations["segments.get"];
        put?: never;
        post?: never;
        delete: operations["segments.delete"];
        options?: never;
        head?: never;
        patch: operations["segments.update"];
        trace?: never;
    };
    "/v1/apps/{app_id}/segments/{segment_id}/campaigns": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                segment_id: string;
            };
            cookie?: never;
        };
        get: operations["segments.usedBy"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/segments/{segment_id}/estimate": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                segment_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["segments.estimate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/subscriptions/{subscription_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                subscription_id: string;
            };
            cookie?: never;
        };
        get: operations["subscriptions.get"];
        put?: never;
        post?: never;
        delete: operations["subscriptions.delete"];
        options?: never;
        head?: never;
        patch: operations["subscriptions.update"];
        trace?: never;
    };
    "/v1/apps/{app_id}/subscriptions/{subscription_id}/user/identity": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                subscription_id: string;
            };
            cookie?: never;
        };
        get: operations["subscriptions.getUserIdentity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/subscriptions/{subscription_id}/owner": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                subscription_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["subscriptions.setOwner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/subscriptions_by_token/{token_type}/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                token_type: components["schemas"]["SubscriptionTokenType"];
                token: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch: operations["subscriptions.updateByToken"];
        trace?: never;
    };
    "/v1/apps/{app_id}/suppressions": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["suppressions.list"];
        put?: never;
        post: operations["suppressions.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/suppressions/{suppression_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                suppression_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["suppressions.remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["system.info"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/status.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["system.status"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["system.health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/readyz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["system.ready"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/templates": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["templates.list"];
        put?: never;
        post: operations["templates.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/templates/{template_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                template_id: components["parameters"]["TemplateId"];
            };
            cookie?: never;
        };
        get: operations["templates.get"];
        put?: never;
        post?: never;
        delete: operations["templates.delete"];
        options?: never;
        head?: never;
        patch: operations["templates.update"];
        trace?: never;
    };
    "/v1/apps/{app_id}/templates/{template_id}/copy_to_app": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                template_id: components["parameters"]["TemplateId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["templates.copyToApp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/templates/{template_id}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                template_id: components["parameters"]["TemplateId"];
            };
            cookie?: never;
        };
        get: operations["templates.versions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/templates/{template_id}/stats": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                template_id: components["parameters"]["TemplateId"];
            };
            cookie?: never;
        };
        get: operations["templates.stats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/templates/{template_id}/render": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                template_id: components["parameters"]["TemplateId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["templates.render"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/users": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["users.list"];
        put?: never;
        post: operations["users.upsert"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/users/search": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["users.search"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/users/by/{label}/{value}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
            };
            cookie?: never;
        };
        get: operations["users.getByAlias"];
        put?: never;
        post?: never;
        delete: operations["users.delete"];
        options?: never;
        head?: never;
        patch: operations["users.update"];
        trace?: never;
    };
    "/v1/apps/{app_id}/users/by/{label}/{value}/identity": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
            };
            cookie?: never;
        };
        get: operations["users.getIdentity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch: operations["users.addAliases"];
        trace?: never;
    };
    "/v1/apps/{app_id}/users/by/{label}/{value}/identity/{alias_label}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
                alias_label: components["schemas"]["AliasLabel"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["users.removeAlias"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/users/by/{label}/{value}/export": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
            };
            cookie?: never;
        };
        get: operations["users.export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/users/by/{label}/{value}/subscriptions": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["users.addSubscription"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        get: operations["webhooks.list"];
        put?: never;
        post: operations["webhooks.create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/webhooks/{webhook_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                webhook_id: string;
            };
            cookie?: never;
        };
        get: operations["webhooks.get"];
        put?: never;
        post?: never;
        delete: operations["webhooks.delete"];
        options?: never;
        head?: never;
        patch: operations["webhooks.update"];
        trace?: never;
    };
    "/v1/apps/{app_id}/webhooks/{webhook_id}/rotate-secret": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                webhook_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhooks.rotateSecret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/webhooks/{webhook_id}/test": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                webhook_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhooks.test"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/webhooks/{webhook_id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                webhook_id: string;
            };
            cookie?: never;
        };
        get: operations["webhooks.deliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{app_id}/webhooks/deliveries/{delivery_id}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                delivery_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhooks.replay"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    "message.queued": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.messageQueued"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "message.completed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.messageCompleted"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "message.failed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.messageFailed"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "delivery.sent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.deliverySent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "delivery.delivered": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.deliveryDelivered"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "delivery.failed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.deliveryFailed"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "delivery.opened": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.deliveryOpened"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "delivery.clicked": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.deliveryClicked"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "delivery.bounced": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.deliveryBounced"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "delivery.complained": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.deliveryComplained"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "delivery.unsubscribed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.deliveryUnsubscribed"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "in_app.impression": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.inAppImpression"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "in_app.clicked": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.inAppClicked"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "in_app.dismissed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.inAppDismissed"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "subscription.created": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.subscriptionCreated"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "subscription.unsubscribed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.subscriptionUnsubscribed"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "subscription.invalidated": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.subscriptionInvalidated"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "user.created": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.userCreated"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "user.updated": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.userUpdated"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "user.merged": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.userMerged"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "user.deleted": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.userDeleted"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "event.received": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.eventReceived"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "conversion.created": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.conversionCreated"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "campaign.scheduled": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.campaignScheduled"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "campaign.started": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.campaignStarted"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "campaign.completed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.campaignCompleted"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "journey.entered": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.journeyEntered"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "journey.step_completed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.journeyStepCompleted"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "journey.completed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.journeyCompleted"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "journey.exited": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.journeyExited"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "webhook.test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.webhookTest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    batch: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["webhookEvents.batch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        ReportFormat: "json" | "csv";
        ReportPeriod: {
            from: string;
            to: string;
        };
        ErrorCount: {
            code: string;
            count: number;
        };
        OverviewWindow: "7d" | "30d";
        OverviewRange: "7d" | "30d" | "custom";
        OverviewReport: {
            from: string;
            to: string;
            range: components["schemas"]["OverviewRange"];
            kpis: components["schemas"]["OverviewKpis"];
            series: components["schemas"]["OverviewDay"][];
            recent_messages: components["schemas"]["Message"][];
            recent_campaigns: components["schemas"]["OverviewCampaign"][];
            top_errors: components["schemas"]["ErrorCount"][];
            channels: components["schemas"]["OverviewChannel"][];
        };
        OverviewKpis: {
            sent: number;
            delivered: number;
            failed: number;
            opened: number;
            clicked: number;
            delivery_rate: number | null;
            open_rate: number | null;
            click_rate: number | null;
            active_subscriptions: number;
            new_subscriptions: number;
            opt_outs: number;
        };
        OverviewDay: {
            date: string;
            sent: number;
            delivered: number;
            failed: number;
            opened: number;
        };
        OverviewCampaign: {
            id: string;
            name: string;
            type: components["schemas"]["CampaignType"];
            status: components["schemas"]["CampaignStatus"];
            sent: number;
            opened: number;
            clicked: number;
            updated_at: string;
        };
        OverviewChannel: {
            channel: components["schemas"]["Channel"];
            provider: components["schemas"]["Provider"] | null;
            status: components["schemas"]["ChannelStatus"];
            last_error: string | null;
            active_subscriptions: number;
        };
        MessagesReportGrouping: "day" | "channel" | "campaign";
        MessagesReportCounts: {
            sent: number;
            delivered: number;
            failed: number;
            opened: number;
            clicked: number;
            converted: number;
        };
        MessagesReportTotals: {
            sent: number;
            delivered: number;
            failed: number;
            opened: number;
            clicked: number;
            converted: number;
            delivery_rate: number | null;
            open_rate: number | null;
            click_rate: number | null;
        };
        MessagesReportRow: {
            sent: number;
            delivered: number;
            failed: number;
            opened: number;
            clicked: number;
            converted: number;
            key: string;
            label: string;
        };
        MessagesReport: {
            from: string;
            to: string;
            totals: components["schemas"]["MessagesReportTotals"];
            previous: components["schemas"]["MessagesReportTotals"] | null;
            group_by: components["schemas"]["MessagesReportGrouping"];
            rows: components["schemas"]["MessagesReportRow"][];
        };
        SubscriptionsReportTotals: {
            active: number;
            new: number;
            unsubscribed: number;
            opt_outs: number;
            net: number;
        };
        SubscriptionsReportRow: {
            date: string;
            new: number;
            unsubscribed: number;
            opt_outs: number;
            net: number;
        };
        SubscriptionsReportChannel: {
            channel: components["schemas"]["Channel"];
            active: number;
            new: number;
            unsubscribed: number;
        };
        SubscriptionsReport: {
            from: string;
            to: string;
            totals: components["schemas"]["SubscriptionsReportTotals"];
            previous: components["schemas"]["SubscriptionsReportTotals"] | null;
            rows: components["schemas"]["SubscriptionsReportRow"][];
            by_channel: components["schemas"]["SubscriptionsReportChannel"][];
        };
        EventsReportGrouping: "day" | "name";
        EventsReportTotals: {
            count: number;
            users: number;
        };
        EventsReportRow: {
            count: number;
            users: number;
            key: string;
        };
        EventsReport: {
            from: string;
            to: string;
            totals: components["schemas"]["EventsReportTotals"];
            previous: components["schemas"]["EventsReportTotals"] | null;
            group_by: components["schemas"]["EventsReportGrouping"];
            name: string | null;
            rows: components["schemas"]["EventsReportRow"][];
        };
        ConversionsReportTotals: {
            conversions: number;
            direct: number;
            influenced: number;
            unattributed: number;
            revenue: number;
        };
        ConversionsReportCampaign: {
            conversions: number;
            direct: number;
            influenced: number;
            unattributed: number;
            revenue: number;
            campaign_id: string | null;
            name: string;
            sent: number;
            conversion_rate: number | null;
        };
        ConversionsReportRow: {
            date: string;
            conversions: number;
            revenue: number;
        };
        ConversionsReport: {
            from: string;
            to: string;
            totals: components["schemas"]["ConversionsReportTotals"];
            previous: components["schemas"]["ConversionsReportTotals"] | null;
            by_campaign: components["schemas"]["ConversionsReportCampaign"][];
            rows: components["schemas"]["ConversionsReportRow"][];
        };
        FunnelInput: {
            steps: components["schemas"]["FunnelStepInput"][];
            from?: string;
            to?: string;
            window_hours: number;
            compare: boolean;
            format?: components["schemas"]["ReportFormat"];
        };
        FunnelStepInput: {
            name: string;
            where?: components["schemas"]["FunnelStepCondition"];
        };
        FunnelStepCondition: {
            key: string;
            value: string;
        };
        FunnelStep: {
            name: string;
            users: number;
            conversion_rate: number | null;
            drop_off: number;
        };
        FunnelComparison: {
            steps: number[];
            overall_rate: number | null;
        };
        FunnelReport: {
            from: string;
            to: string;
            window_hours: number;
            overall_rate: number | null;
            steps: components["schemas"]["FunnelStep"][];
            previous: components["schemas"]["FunnelComparison"] | null;
        };
        ProvidersReportTotals: {
            sent: number;
            failed: number;
            failure_rate: number | null;
        };
        ProvidersReportRow: {
            sent: number;
            failed: number;
            failure_rate: number | null;
            channel: components["schemas"]["Channel"];
            provider: string | null;
            latency_p50_ms: number | null;
            latency_p95_ms: number | null;
            errors: components["schemas"]["ErrorCount"][];
        };
        ProvidersReport: {
            from: string;
            to: string;
            totals: components["schemas"]["ProvidersReportTotals"];
            previous: components["schemas"]["ProvidersReportTotals"] | null;
            rows: components["schemas"]["ProvidersReportRow"][];
        };
        EngagementReportTotals: {
            opened: number;
            clicked: number;
        };
        EngagementReportCell: {
            opened: number;
            clicked: number;
            weekday: number;
            hour: number;
        };
        EngagementReportRow: {
            opened: number;
            clicked: number;
            date: string;
        };
        EngagementReport: {
            from: string;
            to: string;
            totals: components["schemas"]["EngagementReportTotals"];
            previous: components["schemas"]["EngagementReportTotals"] | null;
            timezone: string;
            cells: components["schemas"]["EngagementReportCell"][];
            rows: components["schemas"]["EngagementReportRow"][];
        };
        RetentionCohort: {
            week: string;
            users: number;
            retention: (number | null)[];
        };
        RetentionReport: {
            weeks: number;
            cohorts: components["schemas"]["RetentionCohort"][];
            average: (number | null)[];
        };
        Scope: "admin" | "notifications:write" | "users:read" | "users:write" | "events:write" | "segments:read" | "analytics:read";
        ApiKey: {
            id: string;
            org_id: string;
            app_id: string | null;
            name: string;
            prefix: string;
            scopes: components["schemas"]["Scope"][];
            ip_allowlist: string[];
            created_by: string | null;
            last_used_at: string | null;
            expires_at: string | null;
            revoked_at: string | null;
            rotated_at: string | null;
            created_at: string;
        };
        ApiKeyWithSecret: {
            id: string;
            org_id: string;
            app_id: string | null;
            name: string;
            prefix: string;
            scopes: components["schemas"]["Scope"][];
            ip_allowlist: string[];
            created_by: string | null;
            last_used_at: string | null;
            expires_at: string | null;
            revoked_at: string | null;
            rotated_at: string | null;
            created_at: string;
            key: string;
        };
        ApiKeyList: {
            data: components["schemas"]["ApiKey"][];
        };
        ApiKeyEnvironment: "live" | "test";
        ApiKeyInput: {
            name: string;
            scopes: components["schemas"]["Scope"][];
            environment: components["schemas"]["ApiKeyEnvironment"];
            expires_at?: string | null;
            ip_allowlist?: string[];
        };
        ApiKeyPatch: {
            name?: string;
            scopes?: components["schemas"]["Scope"][];
            expires_at?: string | null;
            ip_allowlist?: string[];
        };
        QuietHoursZone: "user" | "app";
        QuietHours: {
            start: components["schemas"]["TimeOfDay"];
            end: components["schemas"]["TimeOfDay"];
            timezoneMode: components["schemas"]["QuietHoursZone"];
        };
        FrequencyCap: {
            max: number;
            windowHours: number;
        };
        FrequencyUnit: "minutes" | "hours" | "days" | "weeks";
        FrequencyWindow: {
            value: number;
            unit: components["schemas"]["FrequencyUnit"];
        };
        FrequencyRule: {
            max: number;
            window: components["schemas"]["FrequencyWindow"];
            channels?: components["schemas"]["Channel"][];
        };
        AndroidChannelImportance: "low" | "default" | "high" | "urgent";
        AndroidChannel: {
            id: string;
            name: string;
            importance: components["schemas"]["AndroidChannelImportance"];
            description?: string;
            sound?: string;
            vibration?: boolean;
            group?: string;
        };
        WebPushPromptType: "slidedown" | "native";
        WebPushPromptCollect: "push" | "email" | "sms" | "email_sms";
        WebPushPromptText: {
            title?: string;
            message?: string;
            accept?: string;
            cancel?: string;
        };
        WebPushPromptCategory: {
            tag: string;
            label: {
                [key: string]: string;
            };
        };
        WebPushPrompt: {
            enabled: boolean;
            type: components["schemas"]["WebPushPromptType"];
            delaySeconds?: number;
            pageViews?: number;
            scrollPercent?: number;
            accentColor?: components["schemas"]["Color"];
            collect?: components["schemas"]["WebPushPromptCollect"];
            texts?: {
                [key: string]: components["schemas"]["WebPushPromptText"];
            };
            categories?: components["schemas"]["WebPushPromptCategory"][];
        };
        WelcomeText: {
            title?: string;
            message?: string;
        };
        WelcomeNotification: {
            enabled: boolean;
            url?: string;
            texts?: {
                [key: string]: components["schemas"]["WelcomeText"];
            };
        };
        ClickMatch: "exact" | "origin";
        ClickAction: "navigate" | "focus";
        ClickBehavior: {
            match: components["schemas"]["ClickMatch"];
            action: components["schemas"]["ClickAction"];
        };
        CustomLinkStyle: "button" | "link";
        CustomLinkSize: "small" | "medium" | "large";
        CustomLinkColor: {
            button?: components["schemas"]["Color"];
            text?: components["schemas"]["Color"];
        };
        CustomLinkText: {
            subscribe?: string;
            unsubscribe?: string;
            explanation?: string;
        };
        CustomLink: {
            enabled: boolean;
            style: components["schemas"]["CustomLinkStyle"];
            size: components["schemas"]["CustomLinkSize"];
            unsubscribeEnabled?: boolean;
            color?: components["schemas"]["CustomLinkColor"];
            texts?: {
                [key: string]: components["schemas"]["CustomLinkText"];
            };
        };
        WebPushSettings: {
            serviceWorkerPath?: string;
            serviceWorkerScope?: string;
            prompt?: components["schemas"]["WebPushPrompt"];
            welcomeNotification?: components["schemas"]["WelcomeNotification"];
            clickBehavior?: components["schemas"]["ClickBehavior"];
            customLink?: components["schemas"]["CustomLink"];
            promptBackoffDays?: number[];
        };
        OnboardingState: {
            step: number;
            simulation?: boolean;
            completed_at?: string | null;
        };
        InAppSettings: {
            minIntervalSeconds?: number;
        };
        SmsSettings: {
            helpReply?: string;
            stopReply?: string;
            autoReply?: boolean;
        };
        PreferenceCenterText: {
            title?: string;
            description?: string;
            unsubscribeAll?: string;
            saved?: string;
        };
        PreferenceCenterSettings: {
            enabled?: boolean;
            brandName?: string;
            logoUrl?: string;
            accentColor?: components["schemas"]["Color"];
            customUnsubscribeUrl?: string;
            texts?: {
                [key: string]: components["schemas"]["PreferenceCenterText"];
            };
        };
        SdkSetupState: {
            version: number;
            platform: string | null;
            step: string;
            furthest: string;
            variant?: string | null;
            detectedSubscriptionId?: string | null;
            testMessageId?: string | null;
            completedAt?: string | null;
        };
        AppSettings: {
            quietHours?: components["schemas"]["QuietHours"] | null;
            frequencyCap?: components["schemas"]["FrequencyCap"] | null;
            frequencyCaps?: components["schemas"]["FrequencyRule"][];
            defaultTtlSeconds?: number;
            allowedOrigins?: string[];
            identityVerificationRequired?: boolean;
            campaignApprovalRequired?: boolean;
            onboarding?: components["schemas"]["OnboardingState"];
            webPush?: components["schemas"]["WebPushSettings"];
            inApp?: components["schemas"]["InAppSettings"];
            androidChannels?: components["schemas"]["AndroidChannel"][];
            sms?: components["schemas"]["SmsSettings"];
            preferenceCenter?: components["schemas"]["PreferenceCenterSettings"];
            sdkSetup?: components["schemas"]["SdkSetupState"] | null;
        };
        QuietHoursInput: {
            start: components["schemas"]["TimeOfDay"];
            end: components["schemas"]["TimeOfDay"];
            timezoneMode: components["schemas"]["QuietHoursZone"];
        };
        FrequencyCapInput: {
            max: number;
            windowHours: number;
        };
        FrequencyWindowInput: {
            value: number;
            unit: components["schemas"]["FrequencyUnit"];
        };
        FrequencyRuleInput: {
            max: number;
            window: components["schemas"]["FrequencyWindowInput"];
            channels?: components["schemas"]["Channel"][];
        };
        OnboardingStateInput: {
            step: number;
            simulation?: boolean;
            completed_at?: string | null;
        };
        WebPushPromptTextInput: {
            title?: string;
            message?: string;
            accept?: string;
            cancel?: string;
        };
        WebPushPromptCategoryInput: {
            tag: string;
            label: {
                [key: string]: string;
            };
        };
        WebPushPromptInput: {
            enabled: boolean;
            type: components["schemas"]["WebPushPromptType"];
            delaySeconds?: number;
            pageViews?: number;
            scrollPercent?: number;
            accentColor?: components["schemas"]["Color"];
            collect?: components["schemas"]["WebPushPromptCollect"];
            texts?: {
                [key: string]: components["schemas"]["WebPushPromptTextInput"];
            };
            categories?: components["schemas"]["WebPushPromptCategoryInput"][];
        };
        WelcomeTextInput: {
            title?: string;
            message?: string;
        };
        WelcomeNotificationInput: {
            enabled: boolean;
            url?: string;
            texts?: {
                [key: string]: components["schemas"]["WelcomeTextInput"];
            };
        };
        ClickBehaviorInput: {
            match: components["schemas"]["ClickMatch"];
            action: components["schemas"]["ClickAction"];
        };
        CustomLinkColorInput: {
            button?: components["schemas"]["Color"];
            text?: components["schemas"]["Color"];
        };
        CustomLinkTextInput: {
            subscribe?: string;
            unsubscribe?: string;
            explanation?: string;
        };
        CustomLinkInput: {
            enabled: boolean;
            style: components["schemas"]["CustomLinkStyle"];
            size: components["schemas"]["CustomLinkSize"];
            unsubscribeEnabled?: boolean;
            color?: components["schemas"]["CustomLinkColorInput"];
            texts?: {
                [key: string]: components["schemas"]["CustomLinkTextInput"];
            };
        };
        WebPushSettingsInput: {
            serviceWorkerPath?: string;
            serviceWorkerScope?: string;
            prompt?: components["schemas"]["WebPushPromptInput"];
            welcomeNotification?: components["schemas"]["WelcomeNotificationInput"];
            clickBehavior?: components["schemas"]["ClickBehaviorInput"];
            customLink?: components["schemas"]["CustomLinkInput"];
            promptBackoffDays?: number[];
        };
        InAppSettingsInput: {
            minIntervalSeconds?: number;
        };
        AndroidChannelInput: {
            id: string;
            name: string;
            importance: components["schemas"]["AndroidChannelImportance"];
            description?: string;
            sound?: string;
            vibration?: boolean;
            group?: string;
        };
        SmsSettingsInput: {
            helpReply?: string;
            stopReply?: string;
            autoReply?: boolean;
        };
        PreferenceCenterTextInput: {
            title?: string;
            description?: string;
            unsubscribeAll?: string;
            saved?: string;
        };
        PreferenceCenterSettingsInput: {
            enabled?: boolean;
            brandName?: string;
            logoUrl?: string;
            accentColor?: components["schemas"]["Color"];
            customUnsubscribeUrl?: string;
            texts?: {
                [key: string]: components["schemas"]["PreferenceCenterTextInput"];
            };
        };
        SdkSetupStateInput: {
            version: number;
            platform: string | null;
            step: string;
            furthest: string;
            variant?: string | null;
            detectedSubscriptionId?: string | null;
            testMessageId?: string | null;
            completedAt?: string | null;
        };
        AppSettingsInput: {
            quietHours?: components["schemas"]["QuietHoursInput"] | null;
            frequencyCap?: components["schemas"]["FrequencyCapInput"] | null;
            frequencyCaps?: components["schemas"]["FrequencyRuleInput"][];
            defaultTtlSeconds?: number;
            allowedOrigins?: string[];
            identityVerificationRequired?: boolean;
            campaignApprovalRequired?: boolean;
            onboarding?: components["schemas"]["OnboardingStateInput"];
            webPush?: components["schemas"]["WebPushSettingsInput"];
            inApp?: components["schemas"]["InAppSettingsInput"];
            androidChannels?: components["schemas"]["AndroidChannelInput"][];
            sms?: components["schemas"]["SmsSettingsInput"];
            preferenceCenter?: components["schemas"]["PreferenceCenterSettingsInput"];
            sdkSetup?: components["schemas"]["SdkSetupStateInput"] | null;
        };
        PlatformFlags: {
            ios?: boolean;
            android?: boolean;
            web?: boolean;
            email?: boolean;
            sms?: boolean;
        };
        PlatformFlagsInput: {
            ios?: boolean;
            android?: boolean;
            web?: boolean;
            email?: boolean;
            sms?: boolean;
        };
        IdentityVerificationMode: "hmac" | "jwt" | "both";
        App: {
            id: string;
            org_id: string;
            name: string;
            slug: string;
            default_language: string;
            timezone: string;
            icon_url: string | null;
            platform_flags: components["schemas"]["PlatformFlags"];
            settings: components["schemas"]["AppSettings"];
            status: components["schemas"]["AccountStatus"];
            identity_verification_mode: components["schemas"]["IdentityVerificationMode"];
            created_at: string;
            updated_at: string;
        };
        AppList: {
            data: components["schemas"]["App"][];
        };
        AppInput: {
            name: string;
            slug?: string;
            platform_flags?: components["schemas"]["PlatformFlagsInput"];
            default_language: string;
            timezone: string;
        };
        AppPatch: {
            name?: string;
            platform_flags?: components["schemas"]["PlatformFlagsInput"];
            icon_url?: string | null;
            default_language?: string;
            timezone?: string;
            settings?: components["schemas"]["AppSettingsInput"];
            identity_verification_mode?: components["schemas"]["IdentityVerificationMode"];
        };
        CampaignStatus: "draft" | "scheduled" | "running" | "paused" | "completed" | "cancelled" | "failed";
        CampaignType: "one_time" | "scheduled" | "recurring" | "automated" | "transactional";
        CampaignWritableType: "one_time" | "scheduled" | "recurring";
        CampaignTimezoneMode: "immediate" | "per_user_timezone" | "optimized";
        CampaignMetric: "open_rate" | "click_rate" | "conversion_rate";
        CampaignWinnerMode: "manual" | "auto";
        CampaignAbTestPhase: "testing" | "winner_sent";
        CampaignPendingAction: "send" | "schedule";
        CampaignAudience: {
            all?: boolean;
            segments?: string[];
            exclude_segments?: string[];
            filters?: components["schemas"]["Filter"];
            channels?: components["schemas"]["Channel"][];
            test_devices_only?: boolean;
        };
        CampaignDeliveryOptions: {
            timezone_mode?: components["schemas"]["CampaignTimezoneMode"];
            delivery_time_of_day?: components["schemas"]["TimeOfDay"];
            throttle_per_minute?: number;
            ttl?: number;
            priority?: components["schemas"]["Priority"];
            collapse_id?: string;
            frequency_cap_exempt?: boolean;
            quiet_hours_exempt?: boolean;
            one_per_user?: boolean;
        };
        CampaignRecurrence: {
            cron: string;
            until?: string | null;
            timezone?: string;
        };
        CampaignWinnerRule: {
            mode?: components["schemas"]["CampaignWinnerMode"];
            metric?: components["schemas"]["CampaignMetric"];
            evaluate_after_minutes?: number;
        };
        CampaignAudienceInput: {
            all?: boolean;
            segments?: string[];
            exclude_segments?: string[];
            filters?: components["schemas"]["FilterInput"];
            channels?: components["schemas"]["Channel"][];
            test_devices_only?: boolean;
        };
        CampaignDeliveryOptionsInput: {
            timezone_mode?: components["schemas"]["CampaignTimezoneMode"];
            delivery_time_of_day?: components["schemas"]["TimeOfDay"];
            throttle_per_minute?: number;
            ttl?: number;
            priority?: components["schemas"]["Priority"];
            collapse_id?: string;
            frequency_cap_exempt?: boolean;
            quiet_hours_exempt?: boolean;
            one_per_user?: boolean;
        };
        CampaignRecurrenceInput: {
            cron: string;
            until?: string | null;
            timezone?: string;
        };
        CampaignWinnerRuleInput: {
            mode?: components["schemas"]["CampaignWinnerMode"];
            metric?: components["schemas"]["CampaignMetric"];
            evaluate_after_minutes?: number;
        };
        CampaignSignificance: {
            p_value: number;
            significant: boolean;
            metric: components["schemas"]["CampaignMetric"];
        };
        CampaignAbTest: {
            enabled?: boolean;
            test_percentage?: number;
            winner?: components["schemas"]["CampaignWinnerRule"];
            phase?: components["schemas"]["CampaignAbTestPhase"];
            winner_variant_id?: string;
            decided_by?: string;
            decided_at?: string;
            significance?: components["schemas"]["CampaignSignificance"];
        };
        CampaignAbTestInput: {
            enabled?: boolean;
            test_percentage?: number;
            winner?: components["schemas"]["CampaignWinnerRuleInput"];
        };
        CampaignVariant: {
            id: string;
            name: string;
            weight_percent: number;
            content: components["schemas"]["Content"] | null;
            is_control: boolean;
            position: number;
        };
        CampaignVariantInput: {
            id?: string;
            name: string;
            weight_percent: number;
            content?: components["schemas"]["ContentInput"] | null;
            is_control?: boolean;
        };
        CampaignApproval: {
            required: boolean;
            pending_action?: components["schemas"]["CampaignPendingAction"];
            requested_by?: string;
            requested_at?: string;
            approved_by?: string;
            approved_at?: string;
        };
        CampaignCounts: {
            runs?: number;
            targeted?: number;
            suppressed?: number;
            sent?: number;
            delivered?: number;
            failed?: number;
            opened?: number;
            clicked?: number;
            converted?: number;
            bounced?: number;
            complained?: number;
            unsubscribed?: number;
            sms_segments?: number;
        };
        Campaign: {
            id: string;
            app_id: string;
            name: string;
            type: components["schemas"]["CampaignType"];
            status: components["schemas"]["CampaignStatus"];
            labels: string[];
            category: string | null;
            audience: components["schemas"]["CampaignAudience"];
            content: components["schemas"]["Content"];
            template_id: string | null;
            template_version: number | null;
            delivery: components["schemas"]["CampaignDeliveryOptions"];
            recurrence: components["schemas"]["CampaignRecurrence"] | null;
            approval: components["schemas"]["CampaignApproval"];
            ab_test: components["schemas"]["CampaignAbTest"];
            variants: components["schemas"]["CampaignVariant"][];
            stats: components["schemas"]["CampaignCounts"];
            run_count: number;
            estimated_recipients: number | null;
            error: string | null;
            created_by: string | null;
            send_at: string | null;
            next_run_at: string | null;
            last_run_at: string | null;
            started_at: string | null;
            completed_at: string | null;
            created_at: string;
            updated_at: string;
        };
        CampaignPage: {
            next_cursor: string | null;
            has_more: boolean;
            data: components["schemas"]["Campaign"][];
        };
        CampaignInput: {
            name: string;
            type?: components["schemas"]["CampaignWritableType"];
            audience?: components["schemas"]["CampaignAudienceInput"];
            content?: components["schemas"]["ContentInput"];
            template_id?: string | null;
            template_version?: number | null;
            labels?: string[];
            category?: string | null;
            delivery?: components["schemas"]["CampaignDeliveryOptionsInput"];
            send_at?: string | null;
            recurrence?: components["schemas"]["CampaignRecurrenceInput"] | null;
            ab_test?: components["schemas"]["CampaignAbTestInput"];
            variants?: components["schemas"]["CampaignVariantInput"][];
        };
        CampaignUpdateInput: {
            name?: string;
            type?: components["schemas"]["CampaignWritableType"];
            audience?: components["schemas"]["CampaignAudienceInput"];
            content?: components["schemas"]["ContentInput"];
            template_id?: string | null;
            template_version?: number | null;
            labels?: string[];
            category?: string | null;
            delivery?: components["schemas"]["CampaignDeliveryOptionsInput"];
            send_at?: string | null;
            recurrence?: components["schemas"]["CampaignRecurrenceInput"] | null;
            ab_test?: components["schemas"]["CampaignAbTestInput"];
            variants?: components["schemas"]["CampaignVariantInput"][];
        };
        CampaignScheduleInput: {
            send_at?: string;
            recurrence?: components["schemas"]["CampaignRecurrenceInput"];
        };
        CampaignWinnerInput: {
            variant_id: string;
        };
        CampaignRates: {
            delivery_rate: number | null;
            open_rate: number | null;
            click_rate: number | null;
            failure_rate: number | null;
            conversion_rate: number | null;
        };
        CampaignChannelStats: {
            channel: components["schemas"]["Channel"];
            targeted: number;
            sent: number;
            failed: number;
            opened: number;
            clicked: number;
        };
        CampaignHourStats: {
            hour: string;
            sent: number;
            failed: number;
            opened: number;
            clicked: number;
        };
        CampaignStats: {
            campaign: components["schemas"]["Campaign"];
            rates: components["schemas"]["CampaignRates"];
            channels: components["schemas"]["CampaignChannelStats"][];
            hourly: components["schemas"]["CampaignHourStats"][];
            errors: components["schemas"]["ErrorCount"][];
            messages: components["schemas"]["Message"][];
        };
        CampaignVariantResult: {
            variant_id: string;
            name: string;
            weight_percent: number;
            is_control: boolean;
            targeted: number;
            sent: number;
            delivered: number;
            opened: number;
            clicked: number;
            converted: number;
            holdout: number;
            open_rate: number;
            click_rate: number;
            conversion_rate: number;
        };
        CampaignVariantStats: {
            ab_test: components["schemas"]["CampaignAbTest"];
            leader: string | null;
            significance: components["schemas"]["CampaignSignificance"];
            variants: components["schemas"]["CampaignVariantResult"][];
        };
        ChannelStatus: "unconfigured" | "active" | "invalid" | "suspended";
        IysFilter: "0" | "11" | "12";
        ApnsEnvironment: "sandbox" | "production";
        ApnsAuthType: "token" | "certificate";
        ApnsCertificateEnvironment: "sandbox" | "production" | "universal";
        ChannelSettings: {
            auth_type?: components["schemas"]["ApnsAuthType"];
            key_id?: string;
            team_id?: string;
            bundle_id?: string;
            environment?: components["schemas"]["ApnsEnvironment"];
            certificate_environment?: components["schemas"]["ApnsCertificateEnvironment"];
            certificate_subject?: string;
            certificate_expires_at?: string;
            project_id?: string;
            client_email?: string;
            subject?: string;
            vapid_public_key?: string;
            site_url?: string;
            from_address?: string;
            from_name?: string;
            reply_to?: string;
            postal_address?: string;
            dkim_selector?: string;
            host?: string;
            port?: number;
            secure?: boolean;
            username?: string;
            region?: string;
            access_key_id?: string;
            configuration_set?: string;
            account_sid?: string;
            from_number?: string;
            messaging_service_sid?: string;
            usercode?: string;
            msgheader?: string;
            iys_filter?: components["schemas"]["IysFilter"];
        };
        DnsRecordCheck: {
            ok: boolean;
            record: string | null;
            expected: string;
        };
        DkimCheck: {
            ok: boolean;
            record: string | null;
            expected: string;
            selector: string;
        };
        DnsCheck: {
            domain: string;
            checked_at: string;
            issues: string[];
            spf: components["schemas"]["DnsRecordCheck"];
            dmarc: components["schemas"]["DnsRecordCheck"];
            dkim: components["schemas"]["DkimCheck"];
        };
        ChannelConfig: {
            channel: components["schemas"]["Channel"];
            provider: components["schemas"]["Provider"] | null;
            status: components["schemas"]["ChannelStatus"];
            config: components["schemas"]["ChannelSettings"];
            has_secret: boolean;
            has_hook: boolean;
            last_error: string | null;
            suspended_reason: string | null;
            dns_check: components["schemas"]["DnsCheck"] | null;
            last_validated_at: string | null;
            updated_at: string | null;
        };
        EmailSender: {
            from_address: components["schemas"]["EmailAddress"];
            from_name?: string;
            reply_to?: components["schemas"]["EmailAddress"];
            postal_address?: string;
            dkim_selector?: string;
        };
        FcmServiceAccount: {
            project_id: string;
            client_email: components["schemas"]["EmailAddress"];
            private_key: string;
            type?: string;
            token_uri?: string;
        };
        ApnsChannelInput: {
            provider: "apns";
            key_id?: string;
            team_id?: string;
            bundle_id?: string;
            environment?: components["schemas"]["ApnsEnvironment"];
            p8?: string;
            p12?: string;
            p12_password?: string;
        };
        FcmChannelInput: {
            provider: "fcm";
            service_account: string | components["schemas"]["FcmServiceAccount"];
        };
        WebPushChannelInput: {
            provider: "webpush";
            subject: string;
            site_url?: string;
            vapid_public_key?: string;
            vapid_private_key?: string;
        };
        SmtpChannelInput: {
            from_address: components["schemas"]["EmailAddress"];
            from_name?: string;
            reply_to?: components["schemas"]["EmailAddress"];
            postal_address?: string;
            dkim_selector?: string;
            provider: "smtp";
            host: string;
            port: number;
            secure: boolean;
            username?: string;
            password?: string;
        };
        SesChannelInput: {
            from_address: components["schemas"]["EmailAddress"];
            from_name?: string;
            reply_to?: components["schemas"]["EmailAddress"];
            postal_address?: string;
            dkim_selector?: string;
            provider: "ses";
            region: string;
            access_key_id: string;
            secret_access_key?: string;
            configuration_set?: string;
        };
        ResendChannelInput: {
            from_address: components["schemas"]["EmailAddress"];
            from_name?: string;
            reply_to?: components["schemas"]["EmailAddress"];
            postal_address?: string;
            dkim_selector?: string;
            provider: "resend";
            api_key?: string;
            webhook_secret?: string;
        };
        TwilioChannelInput: {
            provider: "twilio";
            account_sid: string;
            auth_token?: string;
            from_number?: string;
            messaging_service_sid?: string;
        };
        NetgsmChannelInput: {
            provider: "netgsm";
            usercode: string;
            msgheader: string;
            password?: string;
            iys_filter?: components["schemas"]["IysFilter"];
        };
        MockChannelInput: {
            provider: "mock";
            from_address?: components["schemas"]["EmailAddress"];
            from_name?: string;
            dkim_selector?: string;
        };
        ChannelInput: components["schemas"]["ApnsChannelInput"] | components["schemas"]["FcmChannelInput"] | components["schemas"]["WebPushChannelInput"] | components["schemas"]["SmtpChannelInput"] | components["schemas"]["SesChannelInput"] | components["schemas"]["ResendChannelInput"] | components["schemas"]["TwilioChannelInput"] | components["schemas"]["NetgsmChannelInput"] | components["schemas"]["MockChannelInput"];
        ChannelConfigList: {
            data: components["schemas"]["ChannelConfig"][];
        };
        ChannelFaultKind: "auth" | "config" | "transient";
        ChannelValidation: {
            ok: boolean;
            kind: components["schemas"]["ChannelFaultKind"] | null;
            code: string | null;
            message: string | null;
            details: {
                [key: string]: unknown;
            } | null;
            channel: components["schemas"]["ChannelConfig"];
        };
        ClientTokenHash: string;
        ClientIdentityHash: string;
        ClientProof: {
            token_hash?: components["schemas"]["ClientTokenHash"];
            identity_hash?: components["schemas"]["ClientIdentityHash"];
        };
        ClientUser: {
            user_id: string;
            external_id: string | null;
            tags: {
                [key: string]: string;
            };
        };
        ClientCategory: {
            key: string;
            name: {
                [key: string]: string;
            };
            description: {
                [key: string]: string;
            };
            channels: components["schemas"]["Channel"][] | null;
            default_opted_in: boolean;
        };
        ClientConfig: {
            app_id: string;
            name: string;
            identity_verification_required: boolean;
            identity_verification_mode: components["schemas"]["IdentityVerificationMode"];
            platforms: components["schemas"]["PlatformFlags"];
            session: components["schemas"]["ClientSessionConfig"];
            in_app: components["schemas"]["ClientInAppConfig"];
            android_channels: components["schemas"]["ClientAndroidChannel"][];
            categories: components["schemas"]["ClientCategory"][];
            web: components["schemas"]["ClientWebConfig"];
        };
        ClientSessionConfig: {
            timeout_seconds: number;
        };
        ClientInAppConfig: {
            min_interval_seconds: number;
        };
        ClientAndroidChannel: {
            id: string;
            name: string;
            description: string | null;
            importance: components["schemas"]["AndroidChannelImportance"];
            sound: string | null;
            vibration: boolean;
            group: string | null;
        };
        ClientWebConfig: {
            vapid_public_key: string | null;
            allowed_origins: string[];
            service_worker_path: string | null;
            service_worker_scope: string | null;
            prompt: components["schemas"]["WebPushPrompt"] | null;
            welcome_notification: components["schemas"]["WelcomeNotification"] | null;
            custom_link: components["schemas"]["CustomLink"] | null;
            click_behavior: components["schemas"]["ClickBehavior"] | null;
            prompt_backoff_days: number[] | null;
        };
        ClientRegistrationInput: {
            channel: components["schemas"]["Channel"];
            token: string;
            device?: components["schemas"]["Device"];
            test_device?: boolean;
            ownership_proof?: boolean;
            user?: components["schemas"]["ClientRegistrationUser"];
        };
        ClientRegistrationUser: {
            external_id?: components["schemas"]["ExternalId"];
            identity_hash?: components["schemas"]["ClientIdentityHash"];
            tags?: components["schemas"]["Tags"];
            properties?: components["schemas"]["Properties"];
            subscription_id?: string;
            token_hash?: components["schemas"]["ClientTokenHash"];
        };
        ClientRegistration: {
            subscription_id: string;
            user_id: string;
            external_id: string | null;
            status: components["schemas"]["SubscriptionStatus"];
            created: boolean;
        };
        ClientSubscriptionPatch: {
            token_hash?: components["schemas"]["ClientTokenHash"];
            identity_hash?: components["schemas"]["ClientIdentityHash"];
            token?: string;
            device?: components["schemas"]["Device"];
            opted_in?: boolean;
        };
        ClientLoginInput: {
            token_hash?: components["schemas"]["ClientTokenHash"];
            identity_hash?: components["schemas"]["ClientIdentityHash"];
            external_id: components["schemas"]["ExternalId"];
        };
        ClientUserPatch: {
            properties?: components["schemas"]["Properties"];
            tags?: components["schemas"]["TagsPatch"];
            deltas?: components["schemas"]["UserDeltas"];
            identity_hash?: components["schemas"]["ClientIdentityHash"];
        };
        ClientAliasesInput: {
            identity: components["schemas"]["AliasMap"];
            identity_hash?: components["schemas"]["ClientIdentityHash"];
        };
        ClientSessionInput: {
            token_hash?: components["schemas"]["ClientTokenHash"];
            identity_hash?: components["schemas"]["ClientIdentityHash"];
            subscription_id: string;
            duration_seconds?: number;
            app_version?: string | null;
            sdk_version?: string;
        };
        ClientEvent: {
            name: components["schemas"]["EventName"];
            properties?: components["schemas"]["Properties"];
            value?: number;
            occurred_at?: string;
            token_hash?: components["schemas"]["ClientTokenHash"];
            identity_hash?: components["schemas"]["ClientIdentityHash"];
            subscription_id?: string;
            external_id?: components["schemas"]["ExternalId"];
        };
        ClientEventBatch: {
            events: components["schemas"]["ClientEvent"][];
        };
        ClientDeliveryOpenedInput: {
            button_id?: string;
        };
        ClientInAppList: {
            language: string;
            data: components["schemas"]["ClientInAppMessage"][];
        };
        ClientInAppMessage: {
            id: string;
            priority: number;
            triggers: components["schemas"]["InAppTrigger"][];
            trigger_groups: components["schemas"]["InAppTrigger"][][];
            variant_id: string | null;
            display: components["schemas"]["ClientInAppDisplay"];
            remaining_impressions: number;
            min_interval_seconds: number;
            stop_after_interaction: boolean;
            last_impression_at: string | null;
            end_at: string | null;
        };
        ClientInAppDisplay: {
            layout: components["schemas"]["InAppLayout"];
            background_color: string | null;
            text_color: string | null;
            dismissible: boolean;
            auto_dismiss_seconds: number | null;
            blocks: components["schemas"]["ClientInAppBlock"][];
        };
        ClientInAppBlock: components["schemas"]["ClientInAppImage"] | components["schemas"]["ClientInAppTitle"] | components["schemas"]["ClientInAppBody"] | components["schemas"]["ClientInAppButton"];
        ClientInAppImage: {
            type: "image";
            url: string;
            alt: string | null;
        };
        ClientInAppTitle: {
            type: "title";
            text: string;
        };
        ClientInAppBody: {
            type: "body";
            text: string;
        };
        ClientInAppButton: {
            type: "button";
            id: string;
            text: string;
            action: components["schemas"]["InAppAction"];
            background_color: string | null;
            text_color: string | null;
        };
        ClientInAppEventType: "impression" | "click" | "dismiss";
        ClientInAppEventInput: {
            subscription_id: string;
            type: components["schemas"]["ClientInAppEventType"];
            button_id?: string;
            variant_id?: string;
            token_hash?: components["schemas"]["ClientTokenHash"];
        };
        ClientInboxProof: {
            subscription_id: string;
            token_hash?: components["schemas"]["ClientTokenHash"];
            identity_hash?: string;
        };
        ClientPreferences: {
            data: components["schemas"]["Preference"][];
            categories: components["schemas"]["ClientCategory"][];
        };
        ClientPreferencesInput: {
            token_hash?: components["schemas"]["ClientTokenHash"];
            identity_hash?: components["schemas"]["ClientIdentityHash"];
            subscription_id: string;
            preferences: components["schemas"]["PreferenceChoice"][];
        };
        ClientPlatform: "web" | "android" | "ios" | "flutter" | "react_native" | "node";
        ClientErrorLevel: "error" | "warning";
        ClientErrorReport: {
            platform: components["schemas"]["ClientPlatform"];
            message: string;
            level?: components["schemas"]["ClientErrorLevel"];
            sdk_version?: string;
            code?: string;
            subscription_id?: string;
            context?: {
                [key: string]: unknown;
            };
            occurred_at?: string;
        };
        ClientErrorBatch: {
            errors: components["schemas"]["ClientErrorReport"][];
        };
        ClientErrorsAccepted: {
            accepted: number;
        };
        Ok: {
            ok: boolean;
        };
        Page: {
            next_cursor: string | null;
            has_more: boolean;
        };
        SortOrder: "created_at" | "-created_at";
        Channel: "ios_push" | "android_push" | "web_push" | "email" | "sms";
        Provider: "apns" | "fcm" | "webpush" | "smtp" | "ses" | "resend" | "twilio" | "netgsm" | "mock";
        JobState: "pending" | "running" | "completed" | "failed";
        Priority: 5 | 10;
        Localized: {
            [key: string]: string;
        };
        IdempotencyKey: string;
        ExternalId: string;
        AliasLabel: string;
        Tags: {
            [key: string]: string;
        };
        Properties: {
            [key: string]: unknown;
        };
        Link: string;
        EmailAddress: string;
        Color: string;
        TimeOfDay: string;
        Button: {
            id: string;
            text: string;
            icon?: components["schemas"]["Link"];
            url?: components["schemas"]["Link"];
        };
        ButtonInput: {
            id: string;
            text: string;
            icon?: components["schemas"]["Link"];
            url?: components["schemas"]["Link"];
        };
        IosBadgeType: "None" | "SetTo" | "Increase";
        IosInterruptionLevel: "passive" | "active" | "time-sensitive" | "critical";
        AndroidVisibility: 1 | 0 | -1;
        Content: {
            headings?: components["schemas"]["Localized"];
            contents?: components["schemas"]["Localized"];
            subtitle?: components["schemas"]["Localized"];
            url?: components["schemas"]["Link"];
            app_url?: components["schemas"]["Link"];
            big_picture?: components["schemas"]["Link"];
            data?: {
                [key: string]: string;
            };
            buttons?: components["schemas"]["Button"][];
            custom_data?: {
                [key: string]: unknown;
            };
            ios_attachments?: {
                [key: string]: components["schemas"]["Link"];
            };
            ios_sound?: string;
            ios_category?: string;
            thread_id?: string;
            ios_badge_type?: components["schemas"]["IosBadgeType"];
            ios_badge_count?: number;
            ios_interruption_level?: components["schemas"]["IosInterruptionLevel"];
            ios_relevance_score?: number;
            target_content_identifier?: string;
            content_available?: boolean;
            mutable_content?: boolean;
            android_channel_id?: string;
            android_group?: string;
            android_sound?: string;
            small_icon?: string;
            large_icon?: string;
            android_accent_color?: string;
            android_visibility?: components["schemas"]["AndroidVisibility"];
            chrome_web_icon?: components["schemas"]["Link"];
            chrome_web_image?: components["schemas"]["Link"];
            chrome_web_badge?: components["schemas"]["Link"];
            web_push_topic?: string;
            web_buttons?: components["schemas"]["Button"][];
            require_interaction?: boolean;
            email_subject?: string;
            email_preheader?: string;
            email_body?: string;
            email_mjml?: string;
            email_from_name?: string;
            email_from_address?: components["schemas"]["EmailAddress"];
            email_reply_to_address?: components["schemas"]["EmailAddress"];
            disable_email_click_tracking?: boolean;
            sms_from?: string;
            disable_sms_link_shortening?: boolean;
            sms_media_urls?: string[];
            add_to_inbox?: boolean;
            inbox_ttl?: number;
        };
        ContentInput: {
            headings?: components["schemas"]["Localized"];
            contents?: components["schemas"]["Localized"];
            subtitle?: components["schemas"]["Localized"];
            url?: components["schemas"]["Link"];
            app_url?: components["schemas"]["Link"];
            big_picture?: components["schemas"]["Link"];
            data?: {
                [key: string]: string;
            };
            buttons?: components["schemas"]["ButtonInput"][];
            custom_data?: {
                [key: string]: unknown;
            };
            ios_attachments?: {
                [key: string]: components["schemas"]["Link"];
            };
            ios_sound?: string;
            ios_category?: string;
            thread_id?: string;
            ios_badge_type?: components["schemas"]["IosBadgeType"];
            ios_badge_count?: number;
            ios_interruption_level?: components["schemas"]["IosInterruptionLevel"];
            ios_relevance_score?: number;
            target_content_identifier?: string;
            content_available?: boolean;
            mutable_content?: boolean;
            android_channel_id?: string;
            android_group?: string;
            android_sound?: string;
            small_icon?: string;
            large_icon?: string;
            android_accent_color?: string;
            android_visibility?: components["schemas"]["AndroidVisibility"];
            chrome_web_icon?: components["schemas"]["Link"];
            chrome_web_image?: components["schemas"]["Link"];
            chrome_web_badge?: components["schemas"]["Link"];
            web_push_topic?: string;
            web_buttons?: components["schemas"]["ButtonInput"][];
            require_interaction?: boolean;
            email_subject?: string;
            email_preheader?: string;
            email_body?: string;
            email_mjml?: string;
            email_from_name?: string;
            email_from_address?: components["schemas"]["EmailAddress"];
            email_reply_to_address?: components["schemas"]["EmailAddress"];
            disable_email_click_tracking?: boolean;
            sms_from?: string;
            disable_sms_link_shortening?: boolean;
            sms_media_urls?: string[];
            add_to_inbox?: boolean;
            inbox_ttl?: number;
        };
        ErrorCode: "HS_VALIDATION_ERROR" | "HS_BAD_REQUEST" | "HS_UNAUTHENTICATED" | "HS_FORBIDDEN" | "HS_TENANT_MISMATCH" | "HS_PLAN_FEATURE_REQUIRED" | "HS_NOT_FOUND" | "HS_CONFLICT" | "HS_IDEMPOTENCY_CONFLICT" | "HS_IDEMPOTENCY_IN_PROGRESS" | "HS_NO_RECIPIENTS" | "HS_CHANNEL_NOT_CONFIGURED" | "HS_CONTENT_INVALID" | "HS_SUBSCRIPTION_INVALID" | "HS_UNPROCESSABLE" | "HS_RATE_LIMITED" | "HS_QUOTA_EXCEEDED" | "HS_INTERNAL" | "HS_NOT_IMPLEMENTED" | "HS_PROVIDER_UNAVAILABLE" | "HS_SERVICE_UNAVAILABLE";
        ValidationIssue: {
            path: string;
            message: string;
        };
        ErrorDetails: {
            issues?: components["schemas"]["ValidationIssue"][];
            feature?: string;
            plan?: string;
            retry_after_seconds?: number;
            metric?: string;
            limit?: number;
            used?: number;
        };
        ErrorBody: {
            code: components["schemas"]["ErrorCode"];
            message: string;
            details?: components["schemas"]["ErrorDetails"];
            request_id: string;
            doc_url?: string;
        };
        ErrorResponse: {
            error: components["schemas"]["ErrorBody"];
        };
        EventName: string;
        EventSource: "sdk" | "api" | "system" | "import";
        EventFields: {
            name: components["schemas"]["EventName"];
            properties?: components["schemas"]["Properties"];
            value?: number;
            occurred_at?: string;
        };
        EventInput: {
            name: components["schemas"]["EventName"];
            properties?: components["schemas"]["Properties"];
            value?: number;
            occurred_at?: string;
            subscription_id?: string;
            external_id?: components["schemas"]["ExternalId"];
        };
        EventBatchInput: {
            events: components["schemas"]["EventInput"][];
        };
        EventsAccepted: {
            accepted: number;
        };
        UserEvent: {
            id: string;
            user_id: string | null;
            subscription_id: string | null;
            name: string;
            properties: components["schemas"]["Properties"];
            value: number | null;
            source: components["schemas"]["EventSource"];
            occurred_at: string;
        };
        EventDefinition: {
            id: string;
            app_id: string;
            name: string;
            display_name: string | null;
            properties_schema: {
                [key: string]: string;
            };
            is_conversion: boolean;
            outcome_unique: boolean;
            outcome_unattributed: boolean;
            first_seen_at: string;
            last_seen_at: string;
            count_30d: number;
            created_at: string;
            updated_at: string;
        };
        EventDefinitionPage: {
            next_cursor: string | null;
            has_more: boolean;
            data: components["schemas"]["EventDefinition"][];
        };
        EventDailyCount: {
            date: string;
            count: number;
            users: number;
        };
        EventPropertyValue: {
            value: string;
            count: number;
        };
        EventPropertySummary: {
            key: string;
            type: string;
            values: components["schemas"]["EventPropertyValue"][];
        };
        EventDefinitionDetail: {
            id: string;
            app_id: string;
            name: string;
            display_name: string | null;
            properties_schema: {
                [key: string]: string;
            };
            is_conversion: boolean;
            outcome_unique: boolean;
            outcome_unattributed: boolean;
            first_seen_at: string;
            last_seen_at: string;
            count_30d: number;
            created_at: string;
            updated_at: string;
            daily: components["schemas"]["EventDailyCount"][];
            properties: components["schemas"]["EventPropertySummary"][];
        };
        EventDefinitionPatchInput: {
            display_name?: string | null;
            is_conversion?: boolean;
            outcome_unique?: boolean;
            outcome_unattributed?: boolean;
        };
        ExportType: "users" | "subscriptions" | "events" | "deliveries" | "message_events";
        ExportFilters: {
            from?: string;
            to?: string;
            name?: string;
            status?: string;
            channel?: components["schemas"]["Channel"];
            message_id?: string;
            campaign_id?: string;
            segment_id?: string;
        };
        ExportFiltersInput: {
            from?: string;
            to?: string;
            name?: string;
            status?: string;
            channel?: components["schemas"]["Channel"];
            message_id?: string;
            campaign_id?: string;
            segment_id?: string;
        };
        Export: {
            id: string;
            app_id: string;
            type: components["schemas"]["ExportType"];
            filters: components["schemas"]["ExportFilters"];
            status: components["schemas"]["JobState"];
            row_count: number | null;
            error: string | null;
            download_url: string | null;
            requested_by: string | null;
            expires_at: string | null;
            completed_at: string | null;
            created_at: string;
        };
        ExportInput: {
            type: components["schemas"]["ExportType"];
            filters?: components["schemas"]["ExportFiltersInput"];
        };
        ExportPage: {
            next_cursor: string | null;
            has_more: boolean;
            data: components["schemas"]["Export"][];
        };
        IdentityKeyAlgorithm: "ES256";
        IdentityKey: {
            id: string;
            kid: string;
            alg: components["schemas"]["IdentityKeyAlgorithm"];
            public_jwk: {
                [key: string]: string;
            };
            label: string | null;
            created_at: string;
            revoked_at: string | null;
        };
        IdentityKeyList: {
            data: components["schemas"]["IdentityKey"][];
        };
        IdentityKeyInput: {
            kid?: string;
            label?: string;
            public_jwk?: {
                [key: string]: unknown;
            };
            public_key_pem?: string;
        };
        ImportType: "onesignal_players" | "csv_users";
        ImportStats: {
            processed?: number;
            created_users?: number;
            updated_users?: number;
            created_subscriptions?: number;
            skipped?: number;
            errors?: number;
        };
        Import: {
            id: string;
            app_id: string;
            type: components["schemas"]["ImportType"];
            status: components["schemas"]["JobState"];
            file_name: string | null;
            stats: components["schemas"]["ImportStats"];
            error: string | null;
            error_report_url: string | null;
            requested_by: string | null;
            completed_at: string | null;
            created_at: string;
        };
        ImportInput: {
            type: components["schemas"]["ImportType"];
            file: string;
        };
        ImportPage: {
            next_cursor: string | null;
            has_more: boolean;
            data: components["schemas"]["Import"][];
        };
        InAppStatus: "draft" | "active" | "paused" | "archived";
        InAppLayout: "modal" | "banner_top" | "banner_bottom" | "fullscreen";
        InAppTriggerOperator: "eq" | "neq" | "exists" | "gt" | "lt";
        InAppSessionStartTrigger: {
            kind: "session_start";
        };
        InAppSessionStartTriggerInput: {
            kind: "session_start";
        };
        InAppSessionDurationTrigger: {
            kind: "session_duration";
            seconds: number;
        };
        InAppSessionDurationTriggerInput: {
            kind: "session_duration";
            seconds: number;
        };
        InAppEventTrigger: {
            kind: "event";
            name: string;
        };
        InAppEventTriggerInput: {
            kind: "event";
            name: string;
        };
        InAppScreenTrigger: {
            kind: "screen";
            name: string;
        };
        InAppScreenTriggerInput: {
            kind: "screen";
            name: string;
        };
        InAppKeyTrigger: {
            kind: "trigger";
            key: string;
            op: components["schemas"]["InAppTriggerOperator"];
            value?: string | number;
        };
        InAppKeyTriggerInput: {
            kind: "trigger";
            key: string;
            op: components["schemas"]["InAppTriggerOperator"];
            value?: string | number;
        };
        InAppTrigger: components["schemas"]["InAppSessionStartTrigger"] | components["schemas"]["InAppSessionDurationTrigger"] | components["schemas"]["InAppEventTrigger"] | components["schemas"]["InAppScreenTrigger"] | components["schemas"]["InAppKeyTrigger"];
        InAppTriggerInput: components["schemas"]["InAppSessionStartTriggerInput"] | components["schemas"]["InAppSessionDurationTriggerInput"] | components["schemas"]["InAppEventTriggerInput"] | components["schemas"]["InAppScreenTriggerInput"] | components["schemas"]["InAppKeyTriggerInput"];
        InAppDismissAction: {
            type: "dismiss";
        };
        InAppDismissActionInput: {
            type: "dismiss";
        };
        InAppUrlAction: {
            type: "url";
            url: string;
        };
        InAppUrlActionInput: {
            type: "url";
            url: string;
        };
        InAppDeeplinkAction: {
            type: "deeplink";
            url: components["schemas"]["Link"];
        };
        InAppDeeplinkActionInput: {
            type: "deeplink";
            url: components["schemas"]["Link"];
        };
        InAppTagsAction: {
            type: "tags";
            tags: components["schemas"]["Tags"];
        };
        InAppTagsActionInput: {
            type: "tags";
            tags: components["schemas"]["Tags"];
        };
        InAppPushPromptAction: {
            type: "push_prompt";
        };
        InAppPushPromptActionInput: {
            type: "push_prompt";
        };
        InAppOutcomeAction: {
            type: "outcome";
            name: string;
            value?: number;
        };
        InAppOutcomeActionInput: {
            type: "outcome";
            name: string;
            value?: number;
        };
        InAppAction: components["schemas"]["InAppDismissAction"] | components["schemas"]["InAppUrlAction"] | components["schemas"]["InAppDeeplinkAction"] | components["schemas"]["InAppTagsAction"] | components["schemas"]["InAppPushPromptAction"] | components["schemas"]["InAppOutcomeAction"];
        InAppActionInput: components["schemas"]["InAppDismissActionInput"] | components["schemas"]["InAppUrlActionInput"] | components["schemas"]["InAppDeeplinkActionInput"] | components["schemas"]["InAppTagsActionInput"] | components["schemas"]["InAppPushPromptActionInput"] | components["schemas"]["InAppOutcomeActionInput"];
        InAppImageBlock: {
            type: "image";
            url: string;
            alt?: components["schemas"]["Localized"];
        };
        InAppImageBlockInput: {
            type: "image";
            url: string;
            alt?: components["schemas"]["Localized"];
        };
        InAppTitleBlock: {
            type: "title";
            text: components["schemas"]["Localized"];
        };
        InAppTitleBlockInput: {
            type: "title";
            text: components["schemas"]["Localized"];
        };
        InAppBodyBlock: {
            type: "body";
            text: components["schemas"]["Localized"];
        };
        InAppBodyBlockInput: {
            type: "body";
            text: components["schemas"]["Localized"];
        };
        InAppButtonBlock: {
            type: "button";
            id: string;
            text: components["schemas"]["Localized"];
            action: components["schemas"]["InAppAction"];
            background_color?: components["schemas"]["Color"];
            text_color?: components["schemas"]["Color"];
        };
        InAppButtonBlockInput: {
            type: "button";
            id: string;
            text: components["schemas"]["Localized"];
            action: components["schemas"]["InAppActionInput"];
            background_color?: components["schemas"]["Color"];
            text_color?: components["schemas"]["Color"];
        };
        InAppBlock: components["schemas"]["InAppImageBlock"] | components["schemas"]["InAppTitleBlock"] | components["schemas"]["InAppBodyBlock"] | components["schemas"]["InAppButtonBlock"];
        InAppBlockInput: components["schemas"]["InAppImageBlockInput"] | components["schemas"]["InAppTitleBlockInput"] | components["schemas"]["InAppBodyBlockInput"] | components["schemas"]["InAppButtonBlockInput"];
        InAppDisplay: {
            layout: components["schemas"]["InAppLayout"];
            blocks: components["schemas"]["InAppBlock"][];
            background_color?: components["schemas"]["Color"];
            text_color?: components["schemas"]["Color"];
            dismissible?: boolean;
            auto_dismiss_seconds?: number;
        };
        InAppAudience: {
            included_segments?: string[];
            excluded_segments?: string[];
        };
        InAppFrequency: {
            max_impressions?: number;
            min_interval_seconds?: number;
            stop_after_interaction?: boolean;
        };
        InAppVariant: {
            id: string;
            name: string;
            weight_percent: number;
            display: components["schemas"]["InAppDisplay"];
        };
        InAppDisplayInput: {
            layout: components["schemas"]["InAppLayout"];
            blocks: components["schemas"]["InAppBlockInput"][];
            background_color?: components["schemas"]["Color"];
            text_color?: components["schemas"]["Color"];
            dismissible?: boolean;
            auto_dismiss_seconds?: number;
        };
        InAppAudienceInput: {
            included_segments?: string[];
            excluded_segments?: string[];
        };
        InAppFrequencyInput: {
            max_impressions?: number;
            min_interval_seconds?: number;
            stop_after_interaction?: boolean;
        };
        InAppVariantInput: {
            id: string;
            name: string;
            weight_percent: number;
            display: components["schemas"]["InAppDisplayInput"];
        };
        InAppStats: {
            impressions: number;
            clicks: number;
            dismissals: number;
            unique_users: number;
            ctr: number;
        };
        InAppVariantStats: {
            variant_id: string;
            impressions: number;
            clicks: number;
            ctr: number;
        };
        InAppMessage: {
            id: string;
            app_id: string;
            status: components["schemas"]["InAppStatus"];
            name: string;
            priority: number;
            triggers: components["schemas"]["InAppTrigger"][];
            trigger_groups: components["schemas"]["InAppTrigger"][][] | null;
            display: components["schemas"]["InAppDisplay"];
            variants: components["schemas"]["InAppVariant"][];
            audience: components["schemas"]["InAppAudience"];
            frequency: components["schemas"]["InAppFrequency"];
            journey_only: boolean;
            start_at: string | null;
            end_at: string | null;
            stats: components["schemas"]["InAppStats"];
            variant_stats: components["schemas"]["InAppVariantStats"][];
            created_at: string;
            updated_at: string;
        };
        InAppMessagePage: {
            next_cursor: string | null;
            has_more: boolean;
            data: components["schemas"]["InAppMessage"][];
        };
        InAppMessageInput: {
            name: string;
            priority?: number;
            triggers: components["schemas"]["InAppTriggerInput"][];
            trigger_groups?: components["schemas"]["InAppTriggerInput"][][] | null;
            display: components["schemas"]["InAppDisplayInput"];
            variants?: components["schemas"]["InAppVariantInput"][];
            audience?: components["schemas"]["InAppAudienceInput"];
            frequency?: components["schemas"]["InAppFrequencyInput"];
            journey_only?: boolean;
            start_at?: string | null;
            end_at?: string | null;
        };
        InAppMessageUpdateInput: {
            name?: string;
            priority?: number;
            triggers?: components["schemas"]["InAppTriggerInput"][];
            trigger_groups?: components["schemas"]["InAppTriggerInput"][][] | null;
            display?: components["schemas"]["InAppDisplayInput"];
            variants?: components["schemas"]["InAppVariantInput"][];
            audience?: components["schemas"]["InAppAudienceInput"];
            frequency?: components["schemas"]["InAppFrequencyInput"];
            journey_only?: boolean;
            start_at?: string | null;
            end_at?: string | null;
        };
        InAppStatusInput: {
            status: components["schemas"]["InAppStatus"];
        };
        InboxItem: {
            id: string;
            message_id: string | null;
            title: string | null;
            body: string | null;
            url: string | null;
            image_url: string | null;
            data: {
                [key: string]: string;
            };
            read: boolean;
            read_at: string | null;
            archived_at: string | null;
            expires_at: string | null;
            created_at: string;
        };
        InboxPage: {
            next_cursor: string | null;
            has_more: boolean;
            data: components["schemas"]["InboxItem"][];
            unread_count: number;
        };
        InboxReadAll: {
            updated: number;
            unread_count: number;
        };
        JourneyStatus: "draft" | "active" | "paused" | "archived";
        JourneyRunStatus: "active" | "waiting" | "completed" | "exited" | "failed";
        JourneyStepStatus: "completed" | "waiting" | "failed" | "skipped";
        JourneyNodeType: "trigger" | "send_push" | "send_email" | "send_sms" | "show_in_app" | "wait" | "branch" | "exit";
        JourneyTriggerKind: "api" | "event" | "segment";
        JourneyHandle: "next" | "yes" | "no";
        JourneyReEntryMode: "never" | "after_exit";
        JourneyRefusalReason: "inactive" | "outside_schedule" | "re_entry" | "already_active" | "unknown_user";
        JourneyTrigger: {
            kind: components["schemas"]["JourneyTriggerKind"];
            event_name?: string;
            segment_id?: string;
        };
        JourneyWait: {
            seconds: number;
        };
        JourneyPosition: {
            x: number;
            y: number;
        };
        JourneyNodeData: {
            label?: string;
            trigger?: components["schemas"]["JourneyTrigger"];
            content?: components["schemas"]["Content"];
            template_id?: string;
            category?: string;
            in_app_message_id?: string;
            wait?: components["schemas"]["JourneyWait"];
            filter?: components["schemas"]["Filter"];
        };
        JourneyNode: {
            id: string;
            type: components["schemas"]["JourneyNodeType"];
            position?: components["schemas"]["JourneyPosition"];
            data: components["schemas"]["JourneyNodeData"];
        };
        JourneyEdge: {
            id: string;
            source: string;
            target: string;
            sourceHandle?: components["schemas"]["JourneyHandle"];
        };
        JourneyGraph: {
            nodes: components["schemas"]["JourneyNode"][];
            edges: components["schemas"]["JourneyEdge"][];
        };
        JourneyReEntry: {
            mode: components["schemas"]["JourneyReEntryMode"];
        };
        JourneyGoal: {
            id: string;
            event_name: string;
            exit?: boolean;
        };
        JourneySchedule: {
            start_at?: string | null;
            end_at?: string | null;
        };
        JourneySettings: {
            re_entry?: components["schemas"]["JourneyReEntry"];
            goals?: components["schemas"]["JourneyGoal"][];
            exit_events?: string[];
            exit_tags?: components["schemas"]["Tags"];
            schedule?: components["schemas"]["JourneySchedule"];
        };
        JourneyTriggerInput: {
            kind: components["schemas"]["JourneyTriggerKind"];
            event_name?: string;
            segment_id?: string;
        };
        JourneyWaitInput: {
            seconds: number;
        };
        JourneyPositionInput: {
            x: number;
            y: number;
        };
        JourneyNodeDataInput: {
            label?: string;
            trigger?: components["schemas"]["JourneyTriggerInput"];
            content?: components["schemas"]["ContentInput"];
            template_id?: string;
            category?: string;
            in_app_message_id?: string;
            wait?: components["schemas"]["JourneyWaitInput"];
            filter?: components["schemas"]["FilterInput"];
        };
        JourneyNodeInput: {
            id: string;
            type: components["schemas"]["JourneyNodeType"];
            position?: components["schemas"]["JourneyPositionInput"];
            data: components["schemas"]["JourneyNodeDataInput"];
        };
        JourneyEdgeInput: {
            id: string;
            source: string;
            target: string;
            sourceHandle?: components["schemas"]["JourneyHandle"];
        };
        JourneyGraphInput: {
            nodes: components["schemas"]["JourneyNodeInput"][];
            edges: components["schemas"]["JourneyEdgeInput"][];
        };
        JourneyReEntryInput: {
            mode: components["schemas"]["JourneyReEntryMode"];
        };
        JourneyGoalInput: {
            id: string;
            event_name: string;
            exit?: boolean;
        };
        JourneyScheduleInput: {
            start_at?: string | null;
            end_at?: string | null;
        };
        JourneySettingsInput: {
            re_entry?: components["schemas"]["JourneyReEntryInput"];
            goals?: components["schemas"]["JourneyGoalInput"][];
            exit_events?: string[];
            exit_tags?: components["schemas"]["Tags"];
            schedule?: components["schemas"]["JourneyScheduleInput"];
        };
        JourneySummary: {
            runs_total: number;
            active: number;
            completed: number;
            exited: number;
            failed: number;
            goal_reached: number;
        };
        Journey: {
            id: string;
            app_id: string;
            name: string;
            description: string | null;
            status: components["schemas"]["JourneyStatus"];
            current_version: number | null;
            draft_version: number | null;
            trigger_kind: components["schemas"]["JourneyTriggerKind"] | null;
            summary: components["schemas"]["JourneySummary"];
            published_at: string | null;
            created_by: string | null;
            created_at: string;
            updated_at: string;
        };
        JourneyVersion: {
            version: number;
            graph: components["schemas"]["JourneyGraph"];
            settings: components["schemas"]["JourneySettings"];
            published_at: string | null;
            published_by: string | null;
            created_at: string;
            updated_at: string;
        };
        JourneyIssue: {
            code: string;
            message: string;
            node_id?: string;
            edge_id?: string;
        };
        JourneyDetail: {
            id: string;
            app_id: string;
            name: string;
            description: string | null;
            status: components["schemas"]["JourneyStatus"];
            current_version: number | null;
            draft_version: number | null;
            trigger_kind: components["schemas"]["JourneyTriggerKind"] | null;
            summary: components["schemas"]["JourneySummary"];
            published_at: string | null;
            created_by: string | null;
            created_at: string;
            updated_at: string;
            editing: components["schemas"]["JourneyVersion"];
            issues: components["schemas"]["JourneyIssue"][];
        };
        JourneyPage: {
            next_cursor: string | null;
            has_more: boolean;
            data: components["schemas"]["Journey"][];
        };
        JourneyVersionList: {
            data: components["schemas"]["JourneyVersion"][];
        };
        JourneyPublishResult: {
            journey: components["schemas"]["Journey"];
            version: number;
            issues: components["schemas"]["JourneyIssue"][];
        };
        JourneyRun: {
            id: string;
            journey_id: string;
            user_id: string;
            external_id: string | null;
            version: number;
            status: components["schemas"]["JourneyRunStatus"];
            current_node_id: string | null;
            exit_reason: string | null;
            goal_id: string | null;
            entered_at: string;
            next_action_at: string | null;
            completed_at: string | null;
            goal_reached_at: string | null;
            context: {
                [key: string]: unknown;
            };
        };
        JourneyStep: {
            id: string;
            node_id: string;
            node_type: components["schemas"]["JourneyNodeType"];
            status: components["schemas"]["JourneyStepStatus"];
            branch: string | null;
            result: {
                [key: string]: unknown;
            };
            started_at: string;
            finished_at: string | null;
        };
        JourneyRunDetail: {
            id: string;
            journey_id: string;
            user_id: string;
            external_id: string | null;
            version: number;
            status: components["schemas"]["JourneyRunStatus"];
            current_node_id: string | null;
            exit_reason: string | null;
            goal_id: string | null;
            entered_at: string;
            next_action_at: string | null;
            completed_at: string | null;
            goal_reached_at: string | null;
            context: {
                [key: string]: unknown;
            };
            journey_name: string;
            steps: components["schemas"]["JourneyStep"][];
        };
        JourneyUserRun: {
            id: string;
            journey_id: string;
            user_id: string;
            external_id: string | null;
            version: number;
            status: components["schemas"]["JourneyRunStatus"];
            current_node_id: string | null;
            exit_reason: string | null;
            goal_id: string | null;
            entered_at: string;
            next_action_at: string | null;
            completed_at: string | null;
            goal_reached_at: string | null;
            context: {
                [key: string]: unknown;
            };
            journey_name: string;
        };
        JourneyUserRunList: {
            data: components["schemas"]["JourneyUserRun"][];
        };
        JourneyRunPage: {
            next_cursor: string | null;
            has_more: boolean;
            data: components["schemas"]["JourneyRun"][];
        };
        JourneyRunResult: {
            entered: boolean;
            run: components["schemas"]["JourneyRun"] | null;
            reason: components["schemas"]["JourneyRefusalReason"] | null;
        };
        JourneyStatsSummary: {
            runs_total: number;
            active: number;
            completed: number;
            exited: number;
            failed: number;
            goal_reached: number;
            waiting: number;
            goal_conversion_rate: number;
        };
        JourneyVariantStats: {
            variant_id: string;
            sent: number;
            opened: number;
            clicked: number;
            converted: number;
            winner: boolean;
        };
        JourneyNodeStats: {
            node_id: string;
            node_type: components["schemas"]["JourneyNodeType"];
            entered: number;
            completed: number;
            waiting_now: number;
            skipped: number;
            failed: number;
            branches: {
                [key: string]: number;
            };
            messages?: {
                [key: string]: number;
            };
            variants?: components["schemas"]["JourneyVariantStats"][];
        };
        JourneyGoalStats: {
            goal_id: string;
            reached: number;
        };
        JourneyStats: {
            version: number | null;
            summary: components["schemas"]["JourneyStatsSummary"];
            nodes: components["schemas"]["JourneyNodeStats"][];
            goals: components["schemas"]["JourneyGoalStats"][];
            exit_reasons: {
                [key: string]: number;
            };
        };
        JourneyInput: {
            name: string;
            description?: string;
            graph?: components["schemas"]["JourneyGraphInput"];
            settings?: components["schemas"]["JourneySettingsInput"];
        };
        JourneyUpdateInput: {
            name?: string;
            description?: string | null;
        };
        JourneyDraftInput: {
            graph: components["schemas"]["JourneyGraphInput"];
            settings?: components["schemas"]["JourneySettingsInput"];
        };
        JourneyNodeUpdateInput: {
            data?: components["schemas"]["JourneyNodeDataInput"];
            position?: components["schemas"]["JourneyPositionInput"];
        };
        JourneyAliasInput: {
            label: components["schemas"]["AliasLabel"];
            value: string;
        };
        JourneyRunInput: {
            external_id?: components["schemas"]["ExternalId"];
            user_id?: string;
            alias?: components["schemas"]["JourneyAliasInput"];
            context?: {
                [key: string]: unknown;
            };
        };
        MessageStatus: "queued" | "processing" | "completed" | "cancelled" | "failed";
        MessageSource: "campaign" | "api" | "journey" | "test";
        DeliveryStatus: "pending" | "sent" | "delivered" | "failed" | "bounced" | "suppressed" | "expired" | "cancelled";
        DelayedOption: "timezone" | "optimized";
        Target: {
            all?: boolean;
            include_subscription_ids?: string[];
            include_external_ids?: string[];
            include_aliases?: {
                [key: string]: string[];
            };
            included_segments?: string[];
            excluded_segments?: string[];
            filters?: components["schemas"]["Filter"];
            channels?: components["schemas"]["Channel"][];
            test_devices_only?: boolean;
            email_to?: string[];
            include_phone_numbers?: string[];
        };
        TargetInput: {
            all?: boolean;
            include_subscription_ids?: string[];
            include_external_ids?: string[];
            include_aliases?: {
                [key: string]: string[];
            };
            included_segments?: string[];
            excluded_segments?: string[];
            filters?: components["schemas"]["FilterInput"];
            channels?: components["schemas"]["Channel"][];
            test_devices_only?: boolean;
            email_to?: string[];
            include_phone_numbers?: string[];
        };
        SendOptions: {
            send_after?: string;
            delayed_option?: components["schemas"]["DelayedOption"];
            delivery_time_of_day?: components["schemas"]["TimeOfDay"];
            collapse_id?: string;
            priority?: components["schemas"]["Priority"];
            ttl?: number;
            throttle_rate_per_minute?: number;
            frequency_cap_exempt?: boolean;
            quiet_hours_exempt?: boolean;
            one_per_user?: boolean;
            include_unsubscribed?: boolean;
        };
        NotificationInput: {
            headings?: components["schemas"]["Localized"];
            contents?: components["schemas"]["Localized"];
            subtitle?: components["schemas"]["Localized"];
            url?: components["schemas"]["Link"];
            app_url?: components["schemas"]["Link"];
            big_picture?: components["schemas"]["Link"];
            data?: {
                [key: string]: string;
            };
            buttons?: components["schemas"]["ButtonInput"][];
            custom_data?: {
                [key: string]: unknown;
            };
            ios_attachments?: {
                [key: string]: components["schemas"]["Link"];
            };
            ios_sound?: string;
            ios_category?: string;
            thread_id?: string;
            ios_badge_type?: components["schemas"]["IosBadgeType"];
            ios_badge_count?: number;
            ios_interruption_level?: components["schemas"]["IosInterruptionLevel"];
            ios_relevance_score?: number;
            target_content_identifier?: string;
            content_available?: boolean;
            mutable_content?: boolean;
            android_channel_id?: string;
            android_group?: string;
            android_sound?: string;
            small_icon?: string;
            large_icon?: string;
            android_accent_color?: string;
            android_visibility?: components["schemas"]["AndroidVisibility"];
            chrome_web_icon?: components["schemas"]["Link"];
            chrome_web_image?: components["schemas"]["Link"];
            chrome_web_badge?: components["schemas"]["Link"];
            web_push_topic?: string;
            web_buttons?: components["schemas"]["ButtonInput"][];
            require_interaction?: boolean;
            email_subject?: string;
            email_preheader?: string;
            email_body?: string;
            email_mjml?: string;
            email_from_name?: string;
            email_from_address?: components["schemas"]["EmailAddress"];
            email_reply_to_address?: components["schemas"]["EmailAddress"];
            disable_email_click_tracking?: boolean;
            sms_from?: string;
            disable_sms_link_shortening?: boolean;
            sms_media_urls?: string[];
            add_to_inbox?: boolean;
            inbox_ttl?: number;
            send_after?: string;
            delayed_option?: components["schemas"]["DelayedOption"];
            delivery_time_of_day?: components["schemas"]["TimeOfDay"];
            collapse_id?: string;
            priority?: components["schemas"]["Priority"];
            ttl?: number;
            throttle_rate_per_minute?: number;
            frequency_cap_exempt?: boolean;
            quiet_hours_exempt?: boolean;
            one_per_user?: boolean;
            include_unsubscribed?: boolean;
            app_id?: string;
            idempotency_key?: components["schemas"]["IdempotencyKey"];
            target: components["schemas"]["TargetInput"];
            template_id?: string;
            name?: string;
            labels?: string[];
            category?: string;
        };
        NotificationReceipt: {
            id: string;
            status: components["schemas"]["MessageStatus"];
            recipients_estimate: number;
            external_id_missing: string[];
        };
        NotificationEstimateInput: {
            app_id?: string;
            target: components["schemas"]["TargetInput"];
            include_unsubscribed?: boolean;
        };
        NotificationEstimate: {
            recipients: number;
            by_channel: {
                [key: string]: number;
            };
            new_contacts: number;
            external_id_missing: string[];
        };
        MessageCounts: {
            targeted?: number;
            suppressed?: number;
            sent?: number;
            delivered?: number;
            failed?: number;
            errored?: number;
            expired?: number;
            opened?: number;
            clicked?: number;
            converted?: number;
            bounced?: number;
            complained?: number;
            unsubscribed?: number;
            sms_segments?: number;
        };
        MessageVariant: {
            id: string;
            name: string;
            weight_percent: number;
            is_control: boolean;
        };
        MessageRequesterType: "api_key" | "account" | "system";
        MessageRequester: {
            type: components["schemas"]["MessageRequesterType"];
            id?: string;
        };
        Message: {
            id: string;
            app_id: string;
            source: components["schemas"]["MessageSource"];
            status: components["schemas"]["MessageStatus"];
            idempotency_key: string | null;
            name: string | null;
            category: string | null;
            template_id: string | null;
            campaign_id: string | null;
            error: string | null;
            content: components["schemas"]["Content"];
            target: components["schemas"]["Target"];
            options: components["schemas"]["SendOptions"];
            labels: string[];
            variants: components["schemas"]["MessageVariant"][] | null;
            counts: components["schemas"]["MessageCounts"];
            requested_by: components["schemas"]["MessageRequester"];
            scheduled_for: string | null;
            started_at: string | null;
            completed_at: string | null;
            created_at: string;
            updated_at: string;
        };
        MessagePage: {
            next_cursor: string | null;
            has_more: boolean;
            data: components["schemas"]["Message"][];
        };
        Delivery: {
            id: string;
            message_id: string;
            subscription_id: string;
            user_id: string | null;
            channel: components["schemas"]["Channel"];
            provider: string | null;
            status: components["schemas"]["DeliveryStatus"];
            attempt_count: number;
            provider_message_id: string | null;
            error_code: string | null;
            error_message: string | null;
            suppression_reason: string | null;
            send_after: string | null;
            sent_at: string | null;
            delivered_at: string | null;
            opened_at: string | null;
            clicked_at: string | null;
            failed_at: string | null;
            created_at: string;
        };
        DeliveryPage: {
            next_cursor: string | null;
            has_more: boolean;
            data: components["schemas"]["Delivery"][];
        };
        AccountStatus: "active" | "suspended" | "deleted";
        OrganizationSettings: {
            mfaRequired?: boolean;
            ipAllowlist?: string[];
            retentionDays?: number;
            sessionMaxHours?: number;
        };
        Organization: {
            id: string;
            name: string;
            slug: string;
            plan_code: string;
            status: components["schemas"]["AccountStatus"];
            settings: components["schemas"]["OrganizationSettings"];
            created_at: string;
        };
        MemberRole: "owner" | "admin" | "developer" | "marketer" | "analyst" | "billing" | "viewer" | "composer";
        Member: {
            id: string;
            account_id: string;
            email: string;
            name: string;
            role: components["schemas"]["MemberRole"];
            app_scopes: string[];
            accepted_at: string | null;
            last_login_at: string | null;
            created_at: string;
        };
        MemberList: {
            data: components["schemas"]["Member"][];
        };
        AuditActorType: "account" | "api_key" | "system";
        AuditEntry: {
            id: string;
            org_id: string;
            app_id: string | null;
            action: string;
            actor_type: components["schemas"]["AuditActorType"];
            actor_id: string | null;
            target_type: string | null;
            target_id: string | null;
            metadata: {
                [key: string]: unknown;
            };
            ip: string | null;
            request_id: string | null;
            created_at: string;
        };
        AuditEntryPage: {
            next_cursor: string | null;
            has_more: boolean;
            data: components["schemas"]["AuditEntry"][];
        };
        UsagePeriod: {
            start: string;
            end: string;
        };
        UsageMetric: {
            metric: string;
            used: number;
            limit: number | null;
            percent: number | null;
            hard: boolean;
        };
        AppUsage: {
            app_id: string;
            name: string;
            messages_sent: number;
            active_subscriptions: number;
            mau: number;
        };
        DailyUsage: {
            date: string;
            messages_sent: number;
            api_requests: number;
            events_ingested: number;
        };
        UsageReport: {
            org_id: string;
            plan_code: string;
            period: components["schemas"]["UsagePeriod"];
            trialing: boolean;
            trial_ends_at: string | null;
            metrics: components["schemas"]["UsageMetric"][];
            apps: components["schemas"]["AppUsage"][];
            daily: components["schemas"]["DailyUsage"][];
        };
        CategoryName: {
            [key: string]: string;
        };
        CategoryDescription: {
            [key: string]: string;
        };
        Category: {
            id: string;
            app_id: string;
            key: string;
            name: components["schemas"]["CategoryName"];
            description: components["schemas"]["CategoryDescription"];
            channels: components["schemas"]["Channel"][] | null;
            default_opted_in: boolean;
            position: number;
            opted_out_users: number;
            created_at: string;
            updated_at: string;
        };
        CategoryList: {
            data: components["schemas"]["Category"][];
        };
        CategoryInput: {
            key: string;
            name: components["schemas"]["CategoryName"];
            description?: components["schemas"]["CategoryDescription"];
            channels?: components["schemas"]["Channel"][] | null;
            default_opted_in: boolean;
            position: number;
        };
        CategoryPatchInput: {
            name?: components["schemas"]["CategoryName"];
            description?: components["schemas"]["CategoryDescription"];
            channels?: components["schemas"]["Channel"][] | null;
            default_opted_in?: boolean;
            position?: number;
        };
        Preference: {
            category: string;
            channel: components["schemas"]["Channel"] | null;
            opted_in: boolean;
            explicit: boolean;
            source: string | null;
            updated_at: string | null;
        };
        PreferenceChoice: {
            category: string;
            channel?: components["schemas"]["Channel"] | null;
            opted_in: boolean;
        };
        PreferenceInput: {
            category: string;
            channel?: components["schemas"]["Channel"] | null;
            opted_in: boolean;
        };
        UserPreferencesInput: {
            preferences: components["schemas"]["PreferenceInput"][];
        };
        UserPreferences: {
            user_id: string;
            data: components["schemas"]["Preference"][];
            categories: components["schemas"]["Category"][];
        };
        FilterOperator: "eq" | "neq" | "in" | "not_in" | "contains" | "starts_with" | "gt" | "gte" | "lt" | "lte" | "exists" | "not_exists" | "within_days" | "not_within_days";
        FilterNode: {
            field?: string;
            op?: components["schemas"]["FilterOperator"];
            value?: unknown;
            all?: components["schemas"]["FilterNode"][];
            any?: components["schemas"]["FilterNode"][];
            none?: components["schemas"]["FilterNode"][];
        };
        FilterNodeInput: {
            field?: string;
            op?: components["schemas"]["FilterOperator"];
            value?: unknown;
            all?: components["schemas"]["FilterNodeInput"][];
            any?: components["schemas"]["FilterNodeInput"][];
            none?: components["schemas"]["FilterNodeInput"][];
        };
        Filter: {
            all?: components["schemas"]["FilterNode"][];
            any?: components["schemas"]["FilterNode"][];
            none?: components["schemas"]["FilterNode"][];
        };
        FilterInput: {
            all?: components["schemas"]["FilterNodeInput"][];
            any?: components["schemas"]["FilterNodeInput"][];
            none?: components["schemas"]["FilterNodeInput"][];
        };
        Segment: {
            id: string;
            app_id: string;
            name: string;
            description: string | null;
            definition: components["schemas"]["Filter"];
            is_dynamic: boolean;
            estimated_count: number | null;
            estimated_at: string | null;
            created_by: string | null;
            created_at: string;
            updated_at: string;
        };
        SegmentPage: {
            next_cursor: string | null;
            has_more: boolean;
            data: components["schemas"]["Segment"][];
        };
        SegmentInput: {
            name: string;
            description?: string | null;
            definition: components["schemas"]["FilterInput"];
            is_dynamic: boolean;
        };
        SegmentPatchInput: {
            name?: string;
            description?: string | null;
            definition?: components["schemas"]["FilterInput"];
            is_dynamic?: boolean;
        };
        SegmentPreviewInput: {
            definition: components["schemas"]["FilterInput"];
            limit: number;
        };
        SegmentSampleUser: {
            id: string;
            external_id: string | null;
            tags: components["schemas"]["Tags"];
            last_active_at: string;
        };
        SegmentPreview: {
            subscriptions: number;
            users: number;
            sampled: boolean;
            sample: components["schemas"]["SegmentSampleUser"][];
        };
        SegmentEstimate: {
            segment_id: string | null;
            subscriptions: number;
            users: number;
            sampled: boolean;
            estimated_at: string;
            cached: boolean;
        };
        SegmentUsage: "include" | "exclude";
        SegmentCampaign: {
            id: string;
            name: string;
            status: components["schemas"]["CampaignStatus"];
            type: components["schemas"]["CampaignType"];
            usage: components["schemas"]["SegmentUsage"];
            created_at: string;
        };
        SegmentCampaignList: {
            data: components["schemas"]["SegmentCampaign"][];
        };
        SubscriptionStatus: "subscribed" | "unsubscribed" | "invalid" | "pending";
        SubscriptionStatusInput: "subscribed" | "unsubscribed";
        UnsubscribeReason: "provider_rejected" | "user_opt_out" | "api" | "uninstall";
        SubscriptionTokenType: "ios_push" | "android_push" | "web_push" | "email" | "sms" | "iOSPush" | "AndroidPush" | "ChromePush" | "FirefoxPush" | "SafariPush" | "Email" | "SMS";
        PushEnvironment: "sandbox" | "production";
        Device: {
            model?: string;
            os?: string;
            os_version?: string;
            app_version?: string | null;
            sdk_version?: string;
            sdk_platform?: string;
            carrier?: string;
            locale?: string;
            timezone?: string;
            push_capable?: boolean;
            push_environment?: components["schemas"]["PushEnvironment"];
        };
        DeviceInput: {
            model?: string;
            os?: string;
            os_version?: string;
            app_version?: string | null;
            sdk_version?: string;
            sdk_platform?: string;
            carrier?: string;
            locale?: string;
            timezone?: string;
            push_capable?: boolean;
            push_environment?: components["schemas"]["PushEnvironment"];
        };
        Subscription: {
            id: string;
            app_id: string;
            user_id: string | null;
            channel: components["schemas"]["Channel"];
            token: string;
            status: components["schemas"]["SubscriptionStatus"];
            unsubscribe_reason: components["schemas"]["UnsubscribeReason"] | null;
            device: components["schemas"]["Device"];
            test_device: boolean;
            test_device_name: string | null;
            last_active_at: string;
            last_sent_at: string | null;
            last_delivered_at: string | null;
            opted_in_at: string | null;
            unsubscribed_at: string | null;
            created_at: string;
        };
        SubscriptionInput: {
            channel: components["schemas"]["Channel"];
            token: string;
            device?: components["schemas"]["DeviceInput"];
            status?: components["schemas"]["SubscriptionStatusInput"];
        };
        SubscriptionPatchInput: {
            token?: string;
            device?: components["schemas"]["DeviceInput"];
            status?: components["schemas"]["SubscriptionStatusInput"];
            test_device?: boolean;
            test_device_name?: string | null;
        };
        SubscriptionOwnerInput: {
            external_id: components["schemas"]["ExternalId"];
        };
        SuppressionChannel: "email" | "sms";
        SuppressionReason: "bounce" | "complaint" | "manual" | "unsubscribe_link" | "stop";
        Suppression: {
            id: string;
            app_id: string;
            channel: components["schemas"]["SuppressionChannel"];
            value_masked: string;
            reason: components["schemas"]["SuppressionReason"];
            source: string;
            detail: {
                [key: string]: unknown;
            };
            expires_at: string | null;
            created_at: string;
            updated_at: string;
        };
        SuppressionPage: {
            next_cursor: string | null;
            has_more: boolean;
            data: components["schemas"]["Suppression"][];
        };
        SuppressionInput: {
            channel: components["schemas"]["SuppressionChannel"];
            value: string;
            reason?: components["schemas"]["SuppressionReason"];
            expires_at?: string;
            note?: string;
        };
        ServiceStatus: "operational" | "degraded";
        ServiceComponent: {
            name: string;
            status: components["schemas"]["ServiceStatus"];
        };
        ServiceInfo: {
            name: string;
            version: string;
            docs_url: string;
            openapi_url: string;
        };
        ServiceIncident: {
            component: string;
            message: string;
        };
        StatusReport: {
            status: components["schemas"]["ServiceStatus"];
            components: components["schemas"]["ServiceComponent"][];
            incidents: components["schemas"]["ServiceIncident"][];
        };
        Readiness: {
            ready: boolean;
            components: components["schemas"]["ServiceComponent"][];
        };
        Template: {
            id: string;
            app_id: string;
            name: string;
            channel: components["schemas"]["Channel"] | null;
            current_version: number;
            tags: string[];
            content: components["schemas"]["Content"];
            created_by: string | null;
            created_at: string;
            updated_at: string;
        };
        TemplatePage: {
            next_cursor: string | null;
            has_more: boolean;
            data: components["schemas"]["Template"][];
        };
        TemplateInput: {
            name: string;
            channel?: components["schemas"]["Channel"] | null;
            tags?: string[];
            content: components["schemas"]["ContentInput"];
        };
        TemplatePatch: {
            name?: string;
            channel?: components["schemas"]["Channel"] | null;
            tags?: string[];
            content?: components["schemas"]["ContentInput"];
        };
        TemplateCopyInput: {
            target_app_id: string;
            name?: string;
        };
        TemplateVersion: {
            id: string;
            version: number;
            content: components["schemas"]["Content"];
            created_by: string | null;
            created_at: string;
        };
        TemplateVersionList: {
            data: components["schemas"]["TemplateVersion"][];
        };
        TemplateStats: {
            template_id: string;
            messages: number;
            campaigns: number;
            targeted: number;
            sent: number;
            delivered: number;
            opened: number;
            clicked: number;
            converted: number;
            open_rate: number;
            click_rate: number;
            conversion_rate: number;
            last_used_at: string | null;
        };
        TemplateRenderInput: {
            channel?: components["schemas"]["Channel"];
            language?: string;
            version?: number;
            user?: components["schemas"]["TemplateSampleUser"];
            custom_data?: {
                [key: string]: unknown;
            };
            content?: components["schemas"]["ContentInput"];
        };
        TemplateSampleUser: {
            external_id?: string;
            tags?: {
                [key: string]: string;
            };
            properties?: {
                [key: string]: unknown;
            };
        };
        TemplatePreview: {
            channel: components["schemas"]["Channel"];
            language: string;
            title: string | null;
            subtitle: string | null;
            body: string | null;
            url: string | null;
            image_url: string | null;
            icon_url: string | null;
            buttons: components["schemas"]["TemplatePreviewButton"][];
            data: {
                [key: string]: string;
            };
            warnings: string[];
            email?: components["schemas"]["TemplatePreviewEmail"] | null;
            sms?: components["schemas"]["TemplatePreviewSms"] | null;
        };
        TemplatePreviewButton: {
            id: string;
            text: string;
            url: string | null;
        };
        TemplatePreviewEmail: {
            subject: string;
            preheader: string | null;
            html: string;
            text: string;
        };
        SmsEncoding: "gsm7" | "gsm7_tr" | "ucs2";
        TemplatePreviewSms: {
            body: string;
            encoding: components["schemas"]["SmsEncoding"];
            characters: number;
            segments: number;
            per_segment: number;
            non_gsm_characters: string[];
            turkish_characters: string[];
        };
        UserSortOrder: "created_at" | "-created_at" | "last_active_at" | "-last_active_at";
        User: {
            id: string;
            app_id: string;
            external_id: string | null;
            properties: components["schemas"]["Properties"];
            tags: components["schemas"]["Tags"];
            first_seen_at: string;
            last_active_at: string;
            session_count: number;
            usage_seconds: number;
            merged_into: string | null;
            created_at: string;
            updated_at: string;
            subscription_count: number;
            channels: components["schemas"]["Channel"][];
        };
        UserAlias: {
            label: string;
            value: string;
        };
        UserDetail: {
            id: string;
            app_id: string;
            external_id: string | null;
            properties: components["schemas"]["Properties"];
            tags: components["schemas"]["Tags"];
            first_seen_at: string;
            last_active_at: string;
            session_count: number;
            usage_seconds: number;
            merged_into: string | null;
            created_at: string;
            updated_at: string;
            subscription_count: number;
            channels: components["schemas"]["Channel"][];
            aliases: components["schemas"]["UserAlias"][];
            subscriptions: components["schemas"]["Subscription"][];
        };
        UserPage: {
            next_cursor: string | null;
            has_more: boolean;
            data: components["schemas"]["User"][];
        };
        AliasMap: {
            [key: string]: string;
        };
        UserIdentity: {
            identity: {
                [key: string]: string;
            };
        };
        UserIdentityInput: {
            identity: components["schemas"]["AliasMap"];
        };
        UserInput: {
            external_id?: components["schemas"]["ExternalId"];
            identity?: components["schemas"]["AliasMap"];
            properties?: components["schemas"]["Properties"];
            tags?: components["schemas"]["Tags"];
            subscriptions?: components["schemas"]["SubscriptionInput"][];
            idempotency_key?: components["schemas"]["IdempotencyKey"];
        };
        UserSearchInput: {
            definition: components["schemas"]["FilterInput"];
            limit: number;
            cursor?: string;
            sort?: components["schemas"]["UserSortOrder"];
        };
        TagsPatch: {
            [key: string]: string | null;
        };
        Purchase: {
            sku: string;
            amount: number;
            iso?: string;
            count?: number;
        };
        PurchaseInput: {
            sku: string;
            amount: number;
            iso?: string;
            count?: number;
        };
        UserDeltas: {
            session_count?: number;
            session_time?: number;
            purchases?: components["schemas"]["Purchase"][];
        };
        UserDeltasInput: {
            session_count?: number;
            session_time?: number;
            purchases?: components["schemas"]["PurchaseInput"][];
        };
        UserPatch: {
            properties?: components["schemas"]["Properties"];
            tags?: components["schemas"]["TagsPatch"];
            deltas?: components["schemas"]["UserDeltas"];
        };
        UserPatchInput: {
            properties?: components["schemas"]["Properties"];
            tags?: components["schemas"]["TagsPatch"];
            deltas?: components["schemas"]["UserDeltasInput"];
        };
        UserExport: {
            exported_at: string;
            user: components["schemas"]["UserDetail"];
            events: components["schemas"]["UserEvent"][];
        };
        WebhookEventFields: {
            id: string;
            created_at: string;
            app_id: string;
        };
        Attribution: "direct" | "influenced" | "unattributed";
        WebhookCampaign: {
            id: string;
            name: string;
            status: components["schemas"]["CampaignStatus"];
            type: components["schemas"]["CampaignType"];
        };
        WebhookEventType: "message.queued" | "message.completed" | "message.failed" | "delivery.sent" | "delivery.delivered" | "delivery.failed" | "delivery.opened" | "delivery.clicked" | "delivery.bounced" | "delivery.complained" | "delivery.unsubscribed" | "in_app.impression" | "in_app.clicked" | "in_app.dismissed" | "subscription.created" | "subscription.unsubscribed" | "subscription.invalidated" | "user.created" | "user.updated" | "user.merged" | "user.deleted" | "event.received" | "conversion.created" | "campaign.scheduled" | "campaign.started" | "campaign.completed" | "journey.entered" | "journey.step_completed" | "journey.completed" | "journey.exited";
        WebhookMessageEventType: "message.queued" | "message.completed" | "message.failed";
        WebhookMessageEventData: {
            message: components["schemas"]["Message"];
        };
        WebhookMessageEvent: {
            id: string;
            created_at: string;
            app_id: string;
            type: "message.queued" | "message.completed" | "message.failed";
            data: components["schemas"]["WebhookMessageEventData"];
        };
        WebhookDeliveryEventType: "delivery.sent" | "delivery.delivered" | "delivery.failed" | "delivery.opened" | "delivery.clicked" | "delivery.bounced" | "delivery.complained" | "delivery.unsubscribed";
        WebhookDeliveryEventData: {
            delivery: components["schemas"]["Delivery"];
            button_id?: string;
        };
        WebhookDeliveryEvent: {
            id: string;
            created_at: string;
            app_id: string;
            type: "delivery.sent" | "delivery.delivered" | "delivery.failed" | "delivery.opened" | "delivery.clicked" | "delivery.bounced" | "delivery.complained" | "delivery.unsubscribed";
            data: components["schemas"]["WebhookDeliveryEventData"];
        };
        WebhookInAppEventType: "in_app.impression" | "in_app.clicked" | "in_app.dismissed";
        WebhookInAppEventData: {
            message_id: string;
            user_id: string;
            subscription_id: string;
            variant_id: string | null;
            button_id: string | null;
        };
        WebhookInAppEvent: {
            id: string;
            created_at: string;
            app_id: string;
            type: "in_app.impression" | "in_app.clicked" | "in_app.dismissed";
            data: components["schemas"]["WebhookInAppEventData"];
        };
        WebhookSubscriptionEventType: "subscription.created" | "subscription.unsubscribed" | "subscription.invalidated";
        WebhookSubscriptionEventData: {
            subscription: components["schemas"]["Subscription"];
        };
        WebhookSubscriptionEvent: {
            id: string;
            created_at: string;
            app_id: string;
            type: "subscription.created" | "subscription.unsubscribed" | "subscription.invalidated";
            data: components["schemas"]["WebhookSubscriptionEventData"];
        };
        WebhookUserEventType: "user.created" | "user.updated" | "user.merged" | "user.deleted";
        WebhookUserEventData: {
            user: components["schemas"]["User"];
        };
        WebhookUserEvent: {
            id: string;
            created_at: string;
            app_id: string;
            type: "user.created" | "user.updated" | "user.merged" | "user.deleted";
            data: components["schemas"]["WebhookUserEventData"];
        };
        WebhookTrackedEventType: "event.received" | "conversion.created";
        WebhookTrackedEventData: {
            event: components["schemas"]["UserEvent"];
            message_id?: string | null;
            campaign_id?: string | null;
            attribution?: components["schemas"]["Attribution"];
        };
        WebhookTrackedEvent: {
            id: string;
            created_at: string;
            app_id: string;
            type: "event.received" | "conversion.created";
            data: components["schemas"]["WebhookTrackedEventData"];
        };
        WebhookCampaignEventType: "campaign.scheduled" | "campaign.started" | "campaign.completed";
        WebhookCampaignEventData: {
            campaign: components["schemas"]["WebhookCampaign"];
            message_id: string | null;
        };
        WebhookCampaignEvent: {
            id: string;
            created_at: string;
            app_id: string;
            type: "campaign.scheduled" | "campaign.started" | "campaign.completed";
            data: components["schemas"]["WebhookCampaignEventData"];
        };
        WebhookJourneyEventType: "journey.entered" | "journey.step_completed" | "journey.completed" | "journey.exited";
        WebhookJourneyEventData: {
            run: components["schemas"]["JourneyRun"];
            step?: components["schemas"]["JourneyStep"];
        };
        WebhookJourneyEvent: {
            id: string;
            created_at: string;
            app_id: string;
            type: "journey.entered" | "journey.step_completed" | "journey.completed" | "journey.exited";
            data: components["schemas"]["WebhookJourneyEventData"];
        };
        WebhookTestEventType: "webhook.test";
        WebhookTestEventData: {
            webhook_id: string;
        };
        WebhookTestEvent: {
            id: string;
            created_at: string;
            app_id: string;
            type: "webhook.test";
            data: components["schemas"]["WebhookTestEventData"];
        };
        WebhookEvent: components["schemas"]["WebhookMessageEvent"] | components["schemas"]["WebhookDeliveryEvent"] | components["schemas"]["WebhookInAppEvent"] | components["schemas"]["WebhookSubscriptionEvent"] | components["schemas"]["WebhookUserEvent"] | components["schemas"]["WebhookTrackedEvent"] | components["schemas"]["WebhookCampaignEvent"] | components["schemas"]["WebhookJourneyEvent"] | components["schemas"]["WebhookTestEvent"];
        WebhookBatch: {
            events: components["schemas"]["WebhookEvent"][];
        };
        WebhookEventFilters: {
            event_names?: string[];
        };
        WebhookEventFiltersInput: {
            event_names?: string[];
        };
        WebhookStatus: "active" | "failing" | "disabled";
        Webhook: {
            id: string;
            app_id: string;
            url: string;
            description: string | null;
            events: components["schemas"]["WebhookEventType"][];
            event_filters: components["schemas"]["WebhookEventFilters"];
            batch: boolean;
            header_names: string[];
            status: components["schemas"]["WebhookStatus"];
            disabled_reason: string | null;
            failure_count: number;
            failing_since: string | null;
            last_success_at: string | null;
            last_failure_at: string | null;
            previous_secret_expires_at: string | null;
            created_at: string;
            updated_at: string;
        };
        WebhookWithSecret: {
            id: string;
            app_id: string;
            url: string;
            description: string | null;
            events: components["schemas"]["WebhookEventType"][];
            event_filters: components["schemas"]["WebhookEventFilters"];
            batch: boolean;
            header_names: string[];
            status: components["schemas"]["WebhookStatus"];
            disabled_reason: string | null;
            failure_count: number;
            failing_since: string | null;
            last_success_at: string | null;
            last_failure_at: string | null;
            previous_secret_expires_at: string | null;
            created_at: string;
            updated_at: string;
            secret: string;
        };
        WebhookDeliveryStatus: "pending" | "success" | "failed" | "dead";
        WebhookDelivery: {
            id: string;
            endpoint_id: string;
            event_type: string;
            event_id: string;
            subject_id: string | null;
            attempt: number;
            status: components["schemas"]["WebhookDeliveryStatus"];
            response_status: number | null;
            response_body_excerpt: string | null;
            error: string | null;
            duration_ms: number | null;
            replay_of: string | null;
            next_retry_at: string | null;
            delivered_at: string | null;
            created_at: string;
        };
        WebhookDeliveryDetail: {
            id: string;
            endpoint_id: string;
            event_type: string;
            event_id: string;
            subject_id: string | null;
            attempt: number;
            status: components["schemas"]["WebhookDeliveryStatus"];
            response_status: number | null;
            response_body_excerpt: string | null;
            error: string | null;
            duration_ms: number | null;
            replay_of: string | null;
            next_retry_at: string | null;
            delivered_at: string | null;
            created_at: string;
            payload: {
                [key: string]: unknown;
            };
        };
        WebhookList: {
            data: components["schemas"]["Webhook"][];
        };
        WebhookInput: {
            url: string;
            events: components["schemas"]["WebhookEventType"][];
            description?: string | null;
            event_filters?: components["schemas"]["WebhookEventFiltersInput"];
            batch?: boolean;
            headers?: {
                [key: string]: string;
            };
        };
        WebhookSwitch: "active" | "disabled";
        WebhookPatch: {
            url?: string;
            events?: components["schemas"]["WebhookEventType"][];
            description?: string | null;
            event_filters?: components["schemas"]["WebhookEventFiltersInput"];
            batch?: boolean;
            headers?: {
                [key: string]: string;
            } | null;
            status?: components["schemas"]["WebhookSwitch"];
        };
        WebhookDeliveryPage: {
            next_cursor: string | null;
            has_more: boolean;
            data: components["schemas"]["WebhookDelivery"][];
        };
    };
    responses: {
        Ok: {
            headers: {
                "x-request-id": components["headers"]["RequestId"];
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Ok"];
            };
        };
        BadRequest: {
            headers: {
                "x-request-id": components["headers"]["RequestId"];
                "x-hs-error-code": components["headers"]["ErrorCode"];
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorResponse"];
            };
        };
        Unauthenticated: {
            headers: {
                "x-request-id": components["headers"]["RequestId"];
                "x-hs-error-code": components["headers"]["ErrorCode"];
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorResponse"];
            };
        };
        Forbidden: {
            headers: {
                "x-request-id": components["headers"]["RequestId"];
                "x-hs-error-code": components["headers"]["ErrorCode"];
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorResponse"];
            };
        };
        NotFound: {
            headers: {
                "x-request-id": components["headers"]["RequestId"];
                "x-hs-error-code": components["headers"]["ErrorCode"];
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorResponse"];
            };
        };
        Conflict: {
            headers: {
                "x-request-id": components["headers"]["RequestId"];
                "x-hs-error-code": components["headers"]["ErrorCode"];
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "Retry-After": components["headers"]["RetryAfter"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorResponse"];
            };
        };
        Unprocessable: {
            headers: {
                "x-request-id": components["headers"]["RequestId"];
                "x-hs-error-code": components["headers"]["ErrorCode"];
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorResponse"];
            };
        };
        TooManyRequests: {
            headers: {
                "x-request-id": components["headers"]["RequestId"];
                "x-hs-error-code": components["headers"]["ErrorCode"];
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "Retry-After": components["headers"]["RetryAfter"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorResponse"];
            };
        };
        InternalError: {
            headers: {
                "x-request-id": components["headers"]["RequestId"];
                "x-hs-error-code": components["headers"]["ErrorCode"];
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorResponse"];
            };
        };
        Unavailable: {
            headers: {
                "x-request-id": components["headers"]["RequestId"];
                "x-hs-error-code": components["headers"]["ErrorCode"];
                "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                "Retry-After": components["headers"]["RetryAfter"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorResponse"];
            };
        };
    };
    parameters: {
        ReportFrom: string;
        ReportTo: string;
        ReportCompare: boolean;
        ReportFormat: components["schemas"]["ReportFormat"];
        ClientSubscriptionId: string;
        ClientUserId: string;
        ClientDeliveryId: string;
        ClientInboxItemId: string;
        ClientSubscriptionIdQuery: string;
        ClientTokenHash: components["schemas"]["ClientTokenHash"];
        ClientIdentityHash: components["schemas"]["ClientIdentityHash"];
        ClientInboxIdentityHash: string;
        AppId: string;
        AppIdQuery: string;
        UserLabel: components["schemas"]["AliasLabel"];
        UserValue: string;
        Limit: number;
        Cursor: string;
        Sort: components["schemas"]["SortOrder"];
        Filter: {
            [key: string]: string;
        };
        IdempotencyKey: components["schemas"]["IdempotencyKey"];
        TemplateId: string;
    };
    requestBodies: never;
    headers: {
        RequestId: string;
        ErrorCode: components["schemas"]["ErrorCode"];
        RateLimitLimit: number;
        RateLimitRemaining: number;
        RateLimitReset: number;
        RetryAfter: number;
        IdempotentReplayed: "true";
    };
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    "analytics.overview": {
        parameters: {
            query?: {
                range?: components["schemas"]["OverviewWindow"];
                from?: string;
                to?: string;
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OverviewReport"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "analytics.messages": {
        parameters: {
            query: {
                from?: components["parameters"]["ReportFrom"];
                to?: components["parameters"]["ReportTo"];
                compare: components["parameters"]["ReportCompare"];
                format?: components["parameters"]["ReportFormat"];
                group_by?: components["schemas"]["MessagesReportGrouping"];
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MessagesReport"];
                    "text/csv": string;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "analytics.subscriptions": {
        parameters: {
            query: {
                from?: components["parameters"]["ReportFrom"];
                to?: components["parameters"]["ReportTo"];
                compare: components["parameters"]["ReportCompare"];
                format?: components["parameters"]["ReportFormat"];
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SubscriptionsReport"];
                    "text/csv": string;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "analytics.events": {
        parameters: {
            query: {
                from?: components["parameters"]["ReportFrom"];
                to?: components["parameters"]["ReportTo"];
                compare: components["parameters"]["ReportCompare"];
                format?: components["parameters"]["ReportFormat"];
                name?: string;
                group_by?: components["schemas"]["EventsReportGrouping"];
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventsReport"];
                    "text/csv": string;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "analytics.conversions": {
        parameters: {
            query: {
                from?: components["parameters"]["ReportFrom"];
                to?: components["parameters"]["ReportTo"];
                compare: components["parameters"]["ReportCompare"];
                format?: components["parameters"]["ReportFormat"];
                campaign_id?: string;
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ConversionsReport"];
                    "text/csv": string;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "analytics.funnel": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FunnelInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FunnelReport"];
                    "text/csv": string;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "analytics.providers": {
        parameters: {
            query: {
                from?: components["parameters"]["ReportFrom"];
                to?: components["parameters"]["ReportTo"];
                compare: components["parameters"]["ReportCompare"];
                format?: components["parameters"]["ReportFormat"];
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProvidersReport"];
                    "text/csv": string;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "analytics.engagement": {
        parameters: {
            query: {
                from?: components["parameters"]["ReportFrom"];
                to?: components["parameters"]["ReportTo"];
                compare: components["parameters"]["ReportCompare"];
                format?: components["parameters"]["ReportFormat"];
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EngagementReport"];
                    "text/csv": string;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "analytics.retention": {
        parameters: {
            query: {
                weeks: number;
                format?: components["parameters"]["ReportFormat"];
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RetentionReport"];
                    "text/csv": string;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "apiKeys.list": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApiKeyList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "apiKeys.create": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ApiKeyInput"];
            };
        };
        responses: {
            201: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApiKeyWithSecret"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "apiKeys.revoke": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                key_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Ok"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "apiKeys.update": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                key_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ApiKeyPatch"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApiKey"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "apiKeys.rotate": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                key_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApiKeyWithSecret"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "apps.list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "apps.create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AppInput"];
            };
        };
        responses: {
            201: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["App"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "apps.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["App"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "apps.update": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AppPatch"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["App"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "campaigns.list": {
        parameters: {
            query: {
                limit: components["parameters"]["Limit"];
                cursor?: components["parameters"]["Cursor"];
                sort?: components["parameters"]["Sort"];
                filter?: components["parameters"]["Filter"];
                q?: string;
                status?: components["schemas"]["CampaignStatus"];
                type?: components["schemas"]["CampaignType"];
                channel?: components["schemas"]["Channel"];
                label?: string;
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CampaignPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "campaigns.create": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CampaignInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "campaigns.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "campaigns.delete": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Ok"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "campaigns.update": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CampaignUpdateInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "campaigns.schedule": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CampaignScheduleInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "campaigns.send": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "campaigns.pause": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "campaigns.resume": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "campaigns.cancel": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "campaigns.duplicate": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "campaigns.approve": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "campaigns.resendFailed": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "campaigns.selectWinner": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CampaignWinnerInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "campaigns.stats": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CampaignStats"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "campaigns.variantStats": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CampaignVariantStats"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "campaigns.deliveries": {
        parameters: {
            query: {
                limit: components["parameters"]["Limit"];
                cursor?: components["parameters"]["Cursor"];
                sort?: components["parameters"]["Sort"];
                filter?: components["parameters"]["Filter"];
                status?: components["schemas"]["DeliveryStatus"];
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeliveryPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "campaigns.messages": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                campaign_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MessagePage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "channels.list": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChannelConfigList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "channels.upsert": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                channel: components["schemas"]["Channel"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChannelInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChannelConfig"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "channels.validate": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                channel: components["schemas"]["Channel"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChannelValidation"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.getConfig": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClientConfig"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.registerSubscription": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClientRegistrationInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClientRegistration"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.deleteSubscription": {
        parameters: {
            query?: {
                token_hash?: components["parameters"]["ClientTokenHash"];
                identity_hash?: components["parameters"]["ClientIdentityHash"];
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                subscription_id: components["parameters"]["ClientSubscriptionId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Ok"];
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.updateSubscription": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                subscription_id: components["parameters"]["ClientSubscriptionId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClientSubscriptionPatch"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Subscription"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.login": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                subscription_id: components["parameters"]["ClientSubscriptionId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClientLoginInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClientUser"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.logout": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                subscription_id: components["parameters"]["ClientSubscriptionId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ClientProof"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClientUser"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.updateUser": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                user_id: components["parameters"]["ClientUserId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClientUserPatch"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClientUser"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.addAliases": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                user_id: components["parameters"]["ClientUserId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClientAliasesInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserIdentity"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.removeAlias": {
        parameters: {
            query?: {
                identity_hash?: components["parameters"]["ClientIdentityHash"];
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                user_id: components["parameters"]["ClientUserId"];
                label: components["schemas"]["AliasLabel"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserIdentity"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.recordSession": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClientSessionInput"];
            };
        };
        responses: {
            200: components["responses"]["Ok"];
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.sendEvents": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClientEventBatch"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventsAccepted"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.deliveryReceived": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                delivery_id: components["parameters"]["ClientDeliveryId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Ok"];
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.deliveryOpened": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                delivery_id: components["parameters"]["ClientDeliveryId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClientDeliveryOpenedInput"];
            };
        };
        responses: {
            200: components["responses"]["Ok"];
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.deliveryDismissed": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                delivery_id: components["parameters"]["ClientDeliveryId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Ok"];
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.listInApp": {
        parameters: {
            query: {
                subscription_id: components["parameters"]["ClientSubscriptionIdQuery"];
                token_hash?: components["parameters"]["ClientTokenHash"];
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClientInAppList"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.recordInAppEvent": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                message_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClientInAppEventInput"];
            };
        };
        responses: {
            200: components["responses"]["Ok"];
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.listInbox": {
        parameters: {
            query: {
                subscription_id: components["parameters"]["ClientSubscriptionIdQuery"];
                token_hash?: components["parameters"]["ClientTokenHash"];
                identity_hash?: components["parameters"]["ClientInboxIdentityHash"];
                limit: components["parameters"]["Limit"];
                cursor?: components["parameters"]["Cursor"];
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                user_id: components["parameters"]["ClientUserId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InboxPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.readAllInbox": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                user_id: components["parameters"]["ClientUserId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClientInboxProof"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InboxReadAll"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.readInboxItem": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                user_id: components["parameters"]["ClientUserId"];
                item_id: components["parameters"]["ClientInboxItemId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClientInboxProof"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InboxItem"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.archiveInboxItem": {
        parameters: {
            query: {
                subscription_id: components["parameters"]["ClientSubscriptionIdQuery"];
                token_hash?: components["parameters"]["ClientTokenHash"];
                identity_hash?: components["parameters"]["ClientInboxIdentityHash"];
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                user_id: components["parameters"]["ClientUserId"];
                item_id: components["parameters"]["ClientInboxItemId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Ok"];
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.getPreferences": {
        parameters: {
            query: {
                subscription_id: components["parameters"]["ClientSubscriptionIdQuery"];
                token_hash?: components["parameters"]["ClientTokenHash"];
                identity_hash?: components["parameters"]["ClientIdentityHash"];
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClientPreferences"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.setPreferences": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClientPreferencesInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClientPreferences"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "client.reportErrors": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClientErrorBatch"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClientErrorsAccepted"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "events.send": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EventBatchInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventsAccepted"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "events.listDefinitions": {
        parameters: {
            query: {
                limit: components["parameters"]["Limit"];
                cursor?: components["parameters"]["Cursor"];
                sort?: components["parameters"]["Sort"];
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventDefinitionPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "events.getDefinition": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                name: components["schemas"]["EventName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventDefinitionDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "events.updateDefinition": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                name: components["schemas"]["EventName"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EventDefinitionPatchInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventDefinition"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "exports.list": {
        parameters: {
            query: {
                limit: components["parameters"]["Limit"];
                cursor?: components["parameters"]["Cursor"];
                sort?: components["parameters"]["Sort"];
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ExportPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "exports.create": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ExportInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Export"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "exports.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                export_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Export"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "identityKeys.list": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IdentityKeyList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "identityKeys.create": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["IdentityKeyInput"];
            };
        };
        responses: {
            201: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IdentityKey"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "identityKeys.revoke": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                key_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IdentityKey"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "imports.list": {
        parameters: {
            query: {
                limit: components["parameters"]["Limit"];
                cursor?: components["parameters"]["Cursor"];
                sort?: components["parameters"]["Sort"];
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "imports.create": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["ImportInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Import"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "imports.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                import_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Import"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "inAppMessages.list": {
        parameters: {
            query: {
                limit: components["parameters"]["Limit"];
                cursor?: components["parameters"]["Cursor"];
                sort?: components["parameters"]["Sort"];
                filter?: components["parameters"]["Filter"];
                status?: components["schemas"]["InAppStatus"];
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InAppMessagePage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "inAppMessages.create": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InAppMessageInput"];
            };
        };
        responses: {
            201: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InAppMessage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "inAppMessages.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                message_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InAppMessage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "inAppMessages.delete": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                message_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Ok"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "inAppMessages.update": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                message_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InAppMessageUpdateInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InAppMessage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "inAppMessages.setStatus": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                message_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InAppStatusInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InAppMessage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "inbox.list": {
        parameters: {
            query: {
                limit: components["parameters"]["Limit"];
                cursor?: components["parameters"]["Cursor"];
                sort?: components["parameters"]["Sort"];
                filter?: components["parameters"]["Filter"];
                include_archived: boolean;
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InboxPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "inbox.readAll": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InboxReadAll"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "inbox.read": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
                item_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InboxItem"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "inbox.archive": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
                item_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Ok"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "journeys.list": {
        parameters: {
            query: {
                limit: components["parameters"]["Limit"];
                cursor?: components["parameters"]["Cursor"];
                sort?: components["parameters"]["Sort"];
                filter?: components["parameters"]["Filter"];
                status?: components["schemas"]["JourneyStatus"];
                q?: string;
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JourneyPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "journeys.create": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["JourneyInput"];
            };
        };
        responses: {
            201: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JourneyDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "journeys.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JourneyDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "journeys.delete": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Ok"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "journeys.update": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["JourneyUpdateInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JourneyDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "journeys.saveDraft": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["JourneyDraftInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JourneyDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "journeys.updateNode": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
                node_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["JourneyNodeUpdateInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JourneyDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "journeys.versions": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JourneyVersionList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "journeys.publish": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JourneyPublishResult"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "journeys.pause": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JourneyDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "journeys.resume": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JourneyDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "journeys.archive": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JourneyDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "journeys.duplicate": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            201: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JourneyDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "journeys.stats": {
        parameters: {
            query?: {
                version?: number;
                all_versions?: boolean;
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JourneyStats"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "journeys.listRuns": {
        parameters: {
            query: {
                limit: components["parameters"]["Limit"];
                cursor?: components["parameters"]["Cursor"];
                sort?: components["parameters"]["Sort"];
                filter?: components["parameters"]["Filter"];
                status?: components["schemas"]["JourneyRunStatus"];
                user_id?: string;
                version?: number;
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JourneyRunPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "journeys.triggerRun": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["JourneyRunInput"];
            };
        };
        responses: {
            201: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JourneyRunResult"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "journeys.getRun": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JourneyRunDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "journeys.exitRun": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                journey_id: string;
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JourneyRunDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "journeys.listForUser": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JourneyUserRunList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "notifications.list": {
        parameters: {
            query: {
                app_id?: components["parameters"]["AppIdQuery"];
                limit: components["parameters"]["Limit"];
                cursor?: components["parameters"]["Cursor"];
                sort?: components["parameters"]["Sort"];
                filter?: components["parameters"]["Filter"];
                source?: components["schemas"]["MessageSource"];
                kind?: components["schemas"]["MessageSource"];
                status?: components["schemas"]["MessageStatus"];
                label?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MessagePage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "notifications.create": {
        parameters: {
            query?: never;
            header?: {
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NotificationInput"];
            };
        };
        responses: {
            202: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "Idempotent-Replayed": components["headers"]["IdempotentReplayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NotificationReceipt"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "notifications.estimate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NotificationEstimateInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NotificationEstimate"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "notifications.get": {
        parameters: {
            query?: {
                app_id?: components["parameters"]["AppIdQuery"];
            };
            header?: never;
            path: {
                message_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "notifications.cancel": {
        parameters: {
            query?: {
                app_id?: components["parameters"]["AppIdQuery"];
            };
            header?: never;
            path: {
                message_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "notifications.deliveries": {
        parameters: {
            query: {
                app_id?: components["parameters"]["AppIdQuery"];
                limit: components["parameters"]["Limit"];
                cursor?: components["parameters"]["Cursor"];
                sort?: components["parameters"]["Sort"];
                filter?: components["parameters"]["Filter"];
                status?: components["schemas"]["DeliveryStatus"];
            };
            header?: never;
            path: {
                message_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeliveryPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "notifications.history": {
        parameters: {
            query?: {
                app_id?: components["parameters"]["AppIdQuery"];
            };
            header?: never;
            path: {
                message_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Export"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "notifications.exportEvents": {
        parameters: {
            query?: {
                app_id?: components["parameters"]["AppIdQuery"];
            };
            header?: never;
            path: {
                message_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            202: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Export"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "organization.get": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Organization"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "organization.members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "organization.auditLogs": {
        parameters: {
            query: {
                limit: components["parameters"]["Limit"];
                cursor?: components["parameters"]["Cursor"];
                sort?: components["parameters"]["Sort"];
                filter?: components["parameters"]["Filter"];
                action?: string;
                actor_id?: string;
                app_id?: string;
                from?: string;
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditEntryPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "organization.usage": {
        parameters: {
            query: {
                days: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UsageReport"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "preferences.listCategories": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CategoryList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "preferences.createCategory": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CategoryInput"];
            };
        };
        responses: {
            201: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Category"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "preferences.deleteCategory": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                category_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Ok"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "preferences.updateCategory": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                category_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CategoryPatchInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Category"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "preferences.getUser": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserPreferences"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "preferences.setUser": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UserPreferencesInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserPreferences"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "segments.list": {
        parameters: {
            query: {
                limit: components["parameters"]["Limit"];
                cursor?: components["parameters"]["Cursor"];
                sort?: components["parameters"]["Sort"];
                filter?: components["parameters"]["Filter"];
                q?: string;
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SegmentPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "segments.create": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SegmentInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Segment"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "segments.preview": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SegmentPreviewInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SegmentPreview"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "segments.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                segment_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Segment"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "segments.delete": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                segment_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Ok"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "segments.update": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                segment_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SegmentPatchInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Segment"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "segments.usedBy": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                segment_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SegmentCampaignList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "segments.estimate": {
        parameters: {
            query: {
                force: boolean;
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                segment_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SegmentEstimate"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "subscriptions.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                subscription_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Subscription"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "subscriptions.delete": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                subscription_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Ok"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "subscriptions.update": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                subscription_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SubscriptionPatchInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Subscription"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "subscriptions.getUserIdentity": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                subscription_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserIdentity"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "subscriptions.setOwner": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                subscription_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SubscriptionOwnerInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Subscription"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "subscriptions.updateByToken": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                token_type: components["schemas"]["SubscriptionTokenType"];
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SubscriptionPatchInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Subscription"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "suppressions.list": {
        parameters: {
            query: {
                limit: components["parameters"]["Limit"];
                cursor?: components["parameters"]["Cursor"];
                sort?: components["parameters"]["Sort"];
                filter?: components["parameters"]["Filter"];
                channel?: components["schemas"]["SuppressionChannel"];
                reason?: components["schemas"]["SuppressionReason"];
                value?: string;
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SuppressionPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "suppressions.create": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SuppressionInput"];
            };
        };
        responses: {
            201: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Suppression"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "suppressions.remove": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                suppression_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Ok"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "system.info": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServiceInfo"];
                };
            };
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "system.status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatusReport"];
                };
            };
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "system.health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Ok"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "system.ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Readiness"];
                };
            };
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "templates.list": {
        parameters: {
            query: {
                limit: components["parameters"]["Limit"];
                cursor?: components["parameters"]["Cursor"];
                sort?: components["parameters"]["Sort"];
                filter?: components["parameters"]["Filter"];
                q?: string;
                channel?: components["schemas"]["Channel"];
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TemplatePage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "templates.create": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TemplateInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Template"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "templates.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                template_id: components["parameters"]["TemplateId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Template"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "templates.delete": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                template_id: components["parameters"]["TemplateId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Ok"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "templates.update": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                template_id: components["parameters"]["TemplateId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TemplatePatch"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Template"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "templates.copyToApp": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                template_id: components["parameters"]["TemplateId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TemplateCopyInput"];
            };
        };
        responses: {
            201: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Template"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "templates.versions": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                template_id: components["parameters"]["TemplateId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TemplateVersionList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "templates.stats": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                template_id: components["parameters"]["TemplateId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TemplateStats"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "templates.render": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                template_id: components["parameters"]["TemplateId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TemplateRenderInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TemplatePreview"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "users.list": {
        parameters: {
            query: {
                limit: components["parameters"]["Limit"];
                cursor?: components["parameters"]["Cursor"];
                sort?: components["schemas"]["UserSortOrder"];
                filter?: components["parameters"]["Filter"];
                q?: string;
                tag?: string;
                last_active_after?: string;
                last_active_before?: string;
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "users.upsert": {
        parameters: {
            query?: never;
            header?: {
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UserInput"];
            };
        };
        responses: {
            201: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    "Idempotent-Replayed": components["headers"]["IdempotentReplayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "users.search": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UserSearchInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "users.getByAlias": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "users.delete": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Ok"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "users.update": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UserPatchInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "users.getIdentity": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserIdentity"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "users.addAliases": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UserIdentityInput"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "users.removeAlias": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
                alias_label: components["schemas"]["AliasLabel"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "users.export": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserExport"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "users.addSubscription": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                label: components["parameters"]["UserLabel"];
                value: components["parameters"]["UserValue"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SubscriptionInput"];
            };
        };
        responses: {
            201: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Subscription"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Unprocessable"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "webhooks.list": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "webhooks.create": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookInput"];
            };
        };
        responses: {
            201: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookWithSecret"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "webhooks.get": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                webhook_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "webhooks.delete": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                webhook_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Ok"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "webhooks.update": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                webhook_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookPatch"];
            };
        };
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "webhooks.rotateSecret": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                webhook_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookWithSecret"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "webhooks.test": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                webhook_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookDeliveryDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "webhooks.deliveries": {
        parameters: {
            query: {
                limit: components["parameters"]["Limit"];
                cursor?: components["parameters"]["Cursor"];
                sort?: components["parameters"]["Sort"];
                filter?: components["parameters"]["Filter"];
                status?: components["schemas"]["WebhookDeliveryStatus"];
                event_type?: string;
            };
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                webhook_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookDeliveryPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "webhooks.replay": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                app_id: components["parameters"]["AppId"];
                delivery_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "x-request-id": components["headers"]["RequestId"];
                    "X-RateLimit-Limit": components["headers"]["RateLimitLimit"];
                    "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
                    "X-RateLimit-Reset": components["headers"]["RateLimitReset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookDeliveryDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    "webhookEvents.messageQueued": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookMessageEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.messageCompleted": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookMessageEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.messageFailed": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookMessageEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.deliverySent": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookDeliveryEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.deliveryDelivered": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookDeliveryEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.deliveryFailed": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookDeliveryEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.deliveryOpened": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookDeliveryEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.deliveryClicked": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookDeliveryEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.deliveryBounced": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookDeliveryEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.deliveryComplained": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookDeliveryEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.deliveryUnsubscribed": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookDeliveryEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.inAppImpression": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookInAppEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.inAppClicked": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookInAppEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.inAppDismissed": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookInAppEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.subscriptionCreated": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookSubscriptionEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.subscriptionUnsubscribed": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookSubscriptionEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.subscriptionInvalidated": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookSubscriptionEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.userCreated": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookUserEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.userUpdated": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookUserEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.userMerged": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookUserEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.userDeleted": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookUserEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.eventReceived": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookTrackedEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.conversionCreated": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookTrackedEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.campaignScheduled": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookCampaignEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.campaignStarted": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookCampaignEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.campaignCompleted": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookCampaignEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.journeyEntered": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookJourneyEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.journeyStepCompleted": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookJourneyEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.journeyCompleted": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookJourneyEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.journeyExited": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookJourneyEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.webhookTest": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookTestEvent"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    "webhookEvents.batch": {
        parameters: {
            query?: never;
            header: {
                "Pushizo-Signature": string;
                "Pushizo-Event-Id": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookBatch"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
