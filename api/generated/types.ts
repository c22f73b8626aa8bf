// Generated from the contract by `npm run generate`. Do not edit.
export interface paths {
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
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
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
    "suppressions.list": {
        parameters: {
            query?: {
                limit?: components["parameters"]["Limit"];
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
}
