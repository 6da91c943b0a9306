package webhook

import (
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/read/feed"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/request"
)

// Filter narrows a topic. Only the part for the webhook's own topic may be set. It is stored as JSON.
type Filter struct {
	Changes *ChangeFilter   `json:"changes,omitempty"`
	Events  []request.Event `json:"events,omitempty"`
}

// ChangeFilter is a [feed.Filter] that can be stored.
type ChangeFilter struct {
	URNs                []int                 `json:"urns,omitzero"`
	UIDs                []int                 `json:"uids,omitzero"`
	GIDs                []int                 `json:"gids,omitzero"`
	LocalAuthorityCodes []string              `json:"localAuthorityCodes,omitzero"`
	TrustUIDs           []int                 `json:"trustUids,omitzero"`
	RecordKinds         []string              `json:"records,omitzero"`
	Kinds               []register.ChangeKind `json:"kinds,omitzero"`
	Sources             []register.Source     `json:"sources,omitzero"`
	Fields              []string              `json:"fields,omitzero"`
}

// ChangeFilterOf returns the form of a filter that is stored.
func ChangeFilterOf(f feed.Filter) *ChangeFilter {
	stored := &ChangeFilter{
		URNs: f.URNs, UIDs: f.UIDs, GIDs: f.GIDs, LocalAuthorityCodes: f.LocalAuthorityCodes, TrustUIDs: f.TrustUIDs,
		Kinds: f.Kinds, Sources: f.Sources, Fields: f.Fields,
	}
	for _, table := range f.Tables {
		stored.RecordKinds = append(stored.RecordKinds, table.Kind)
	}
	return stored
}

func (f *ChangeFilter) check(codes *register.Codes) error {
	if slices.ContainsFunc([][]int{f.URNs, f.UIDs, f.GIDs, f.TrustUIDs}, func(ids []int) bool { return ids != nil && len(ids) == 0 }) {
		return fault.Invalid("filter", "An empty list names no record. Leave it out to hear of them all.")
	}
	return f.forFeed().Check(codes)
}

func (f *ChangeFilter) forFeed() *feed.Filter {
	filter := &feed.Filter{
		URNs: f.URNs, UIDs: f.UIDs, GIDs: f.GIDs, LocalAuthorityCodes: f.LocalAuthorityCodes, TrustUIDs: f.TrustUIDs,
		Kinds: f.Kinds, Sources: f.Sources, Fields: f.Fields,
	}
	for _, kind := range f.RecordKinds {
		filter.Tables = append(filter.Tables, register.TableOfKind(kind))
	}
	return filter
}
