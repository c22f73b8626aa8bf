package pushizo

import "reflect"

// checkSelectors refuses a send or a campaign that has filters and no selector. The API would filter
// everyone, but in Go that is also how a list of recipients looks when nothing was appended to it.
func checkSelectors(body any) error {
	var widened bool
	switch input := body.(type) {
	case *NotificationInput:
		widened = input != nil && input.Target.onlyNarrows()
	case *CampaignInput:
		widened = input != nil && input.Audience.onlyNarrows()
	case *CampaignUpdateInput:
		widened = input != nil && input.Audience.onlyNarrows()
	}
	if widened {
		return badArgument("there are Filters, but every list that selects recipients is nil: to filter everyone, set All")
	}
	return nil
}

func (t Target) onlyNarrows() bool {
	if t.Filters == nil || isTrue(t.All) {
		return false
	}
	t.All, t.Filters, t.ExcludedSegments, t.Channels, t.TestDevicesOnly = nil, nil, nil, nil, nil
	return reflect.ValueOf(t).IsZero()
}

func (a *CampaignAudience) onlyNarrows() bool {
	return a != nil && a.Filters != nil && !isTrue(a.All) && a.Segments == nil
}

func isTrue(flag *bool) bool { return flag != nil && *flag }
