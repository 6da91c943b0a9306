package steward

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/graph/limits"
)

var (
	addressFields = []ui.Field{
		{Name: "url", Label: "Address", Hint: "A public address that begins with https://"},
		{Name: "description", Label: "What it is for (optional)"},
	}
	startField = ui.Field{
		Name: "sinceRevision", Label: "Start after revision (optional)", Control: ui.NumberBox,
		Hint: "Give the revision of the snapshot that you loaded. Without one, it starts with the next change.",
	}
	eventsField = ui.Field{
		Name: "events", Label: "Steps", Hint: "Tick none to hear of them all.", Control: ui.Checkboxes, Options: optionsOf(api.AllChangeRequestEvent),
	}
	changeFields = []ui.Field{
		{Name: "trustUids", Label: "Trusts, with their schools", Hint: "UIDs, with spaces or commas between"},
		{Name: "urns", Label: "Establishments", Hint: "URNs"},
		{Name: "uids", Label: "Groups alone", Hint: "UIDs"},
		{Name: "gids", Label: "Governors", Hint: "GIDs"},
		{Name: "fields", Label: "Updates of these fields", Hint: "Their names in the API, like name, status or postcode"},
		{Name: "records", Label: "Kinds of record", Control: ui.Checkboxes, Options: optionsOf(api.AllRecordKind)},
		{Name: "kinds", Label: "Kinds of change", Control: ui.Checkboxes, Options: optionsOf(api.AllChangeKind)},
		{Name: "sources", Label: "Sources", Control: ui.Checkboxes, Options: optionsOf(api.AllChangeSource)},
	}
)

const (
	authoritiesName = "localAuthorityCodes"
	shownVersion    = "shown-version"
)

func optionsOf[T ~string](values []T) []ui.Option {
	return each(values, func(value T) ui.Option { return ui.Option{Value: string(value), Label: ui.Words(value)} })
}

// each keeps a nil list nil, as a filter tells that from an empty one.
func each[From, To any](values []From, convert func(From) To) (converted []To) {
	for _, value := range values {
		converted = append(converted, convert(value))
	}
	return converted
}

func recast[To, From ~string](values []From) []To {
	return each(values, func(value From) To { return To(value) })
}

func newWebhook(r *ui.Request) (ui.Reply, error) {
	form, topic := r.Typed(), ui.If(r.Query("topic") == "requests", api.WebhookTopicChangeRequests, api.WebhookTopicChanges)
	if r.IsPost() {
		input, since := webhookInput(form, topic), form.OptionalInt(startField.Name, "The revision")
		if !form.Failed() {
			done, err := api.CreateWebhook(r.Context(), r.API, topic, input, since)
			if reply, err := afterWebhook(form, done.CreateWebhook, "", err); reply != nil || err != nil {
				return reply, err
			}
		}
	}
	return askWebhook(r, form, "Add a webhook", topic, slices.Concat(addressFields, ui.If(topic == api.WebhookTopicChanges, []ui.Field{startField}, nil)))
}

func editWebhook(r *ui.Request, found *api.OneWebhookResponse) (ui.Reply, error) {
	hook, form := found.Webhook.Webhook, r.Typed()
	if !r.IsPost() {
		fillWebhook(form, hook)
	} else if input, version := webhookInput(form, hook.Topic), form.Int(shownVersion, "The version"); !form.Failed() {
		done, err := api.UpdateWebhook(r.Context(), r.API, hook.Id, input, version)
		if reply, err := afterWebhook(form, done.UpdateWebhook, "Webhook saved", err); reply != nil || err != nil {
			return reply, err
		}
		// Whoever has been told of a conflict may save again.
		form.Set(shownVersion, strconv.Itoa(hook.Version))
	}
	return askWebhook(r, form, "Change this webhook", hook.Topic, addressFields)
}

func askWebhook(r *ui.Request, form *ui.Form, title string, topic api.WebhookTopic, fields []ui.Field) (ui.Reply, error) {
	found, err := api.ScopeNames(r.Context(), r.API, []int{}, []int{})
	authorities := ui.Field{
		Name: authoritiesName, Label: "Local authorities", Control: ui.Checkboxes, Options: ui.Options(found.Lookup, form.List(authoritiesName)...),
	}
	form.Within(slices.Concat(fields, changeFields, []ui.Field{authorities, eventsField})...)
	return ui.Page{
		Title: title, Caption: topicName(topic), Narrow: true, Form: form, Crumbs: webhookCrumbs, Body: webhookForm(form, topic, fields, authorities),
	}, err
}

func topicName(topic api.WebhookTopic) string {
	return ui.If(topic == api.WebhookTopicChanges, "Public changes", "Your change requests")
}

func webhookInput(form *ui.Form, topic api.WebhookTopic) api.WebhookInput {
	input := api.WebhookInput{Url: form.Required("url", "Enter the address"), Description: form.Text("description")}
	if topic == api.WebhookTopicChangeRequests {
		input.Events = recast[api.ChangeRequestEvent](form.List("events"))
		return input
	}
	input.Filter = &api.ChangeFilter{
		Urns: form.Ints("urns", "Each URN"), Uids: form.Ints("uids", "Each UID"), Gids: form.Ints("gids", "Each GID"),
		TrustUids: form.Ints("trustUids", "Each UID"), LocalAuthorityCodes: form.List(authoritiesName), Fields: form.Words("fields"),
		Records: recast[api.RecordKind](form.List("records")), Kinds: recast[api.ChangeKind](form.List("kinds")),
		Sources: recast[api.ChangeSource](form.List("sources")),
	}
	return input
}

func fillWebhook(form *ui.Form, hook api.Webhook) {
	f := hook.Filter
	numbers := func(list []int) []string { return []string{strings.Join(each(list, strconv.Itoa), " ")} }
	form.Values = map[string][]string{
		"url": {hook.Url}, "description": {hook.Description}, shownVersion: {strconv.Itoa(hook.Version)}, "events": recast[string](hook.Events),
		"urns": numbers(f.Urns), "uids": numbers(f.Uids), "gids": numbers(f.Gids), "trustUids": numbers(f.TrustUids),
		authoritiesName: f.LocalAuthorityCodes, "fields": {strings.Join(f.Fields, " ")},
		"records": recast[string](f.Records), "kinds": recast[string](f.Kinds), "sources": recast[string](f.Sources),
	}
}

// describeWebhookFilter names what a webhook is narrowed to. Past a page of records, it counts them instead.
func describeWebhookFilter(r *ui.Request, hook api.Webhook) ([]ui.Row, error) {
	f := hook.Filter
	urns, uids := f.Urns, slices.Concat(f.TrustUids, f.Uids)
	found, err := api.ScopeNames(r.Context(), r.API, urns[:min(len(urns), limits.MaxPage)], uids[:min(len(uids), limits.MaxPage)])
	if err != nil {
		return nil, err
	}
	schools, groups, authorities := map[int]string{}, map[int]string{}, map[string]string{}
	for i, e := range found.EstablishmentsByUrn {
		schools[urns[i]] = e.Name
	}
	for i, g := range found.GroupsByUid {
		groups[uids[i]] = g.Name
	}
	for _, authority := range found.Lookup {
		authorities[authority.Code] = authority.Name
	}
	named := func(ids []int, names map[int]string) string {
		if len(ids) > limits.MaxPage {
			return ui.Count(len(ids), "record")
		}
		return listed(ids, func(id int) string { return cmp.Or(names[id], ui.ID(id)) })
	}
	return []ui.Row{
		{Key: "Only these steps", Value: listed(hook.Events, ui.Words)},
		{Key: "Only these authorities", Value: listed(f.LocalAuthorityCodes, func(code string) string { return cmp.Or(authorities[code], code) })},
		{Key: "Only these trusts", Value: named(f.TrustUids, groups)},
		{Key: "Only these records", Value: ui.Join(", ", named(f.Urns, schools), named(f.Uids, groups), named(f.Gids, nil))},
		{Key: "Only these fields", Value: strings.Join(f.Fields, ", ")},
		{Key: "Only these kinds of record", Value: listed(f.Records, ui.Words)},
		{Key: "Only these kinds of change", Value: listed(f.Kinds, ui.Words)},
		{Key: "Only these sources", Value: listed(f.Sources, ui.Words)},
	}, nil
}

func listed[T any](values []T, name func(T) string) string {
	return strings.Join(each(values, name), ", ")
}
