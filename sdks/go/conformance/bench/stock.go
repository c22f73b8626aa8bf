//go:build stock

package main

import (
	"context"
	"crypto/rand"
	"encoding/json"

	"stock"
)

// The module stock is generated for each run, which is why this file has a build tag.
func init() {
	variants["stock"] = func(body []byte) (post, page func() error) {
		var input stock.NotificationInput
		check(json.Unmarshal(body, &input))
		configuration := stock.NewConfiguration()
		configuration.Servers = stock.ServerConfigurations{{URL: baseURL}}
		client, ctx := stock.NewAPIClient(configuration), context.WithValue(ctx, stock.ContextAccessToken, apiKey)
		post = func() error {
			_, _, err := client.NotificationsAPI.NotificationsCreate(ctx).NotificationInput(input).IdempotencyKey(rand.Text()).Execute()
			return err
		}
		return post, func() error {
			_, _, err := client.UsersAPI.UsersList(ctx, appID).Limit(200).Execute()
			return err
		}
	}
}
