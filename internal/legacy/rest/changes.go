package rest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/register"
)

const instantLayout = "2006-01-02T15:04:05"

// The tables whose history a route shows.
var (
	ownRecords = []string{register.Establishments.Name, register.Groups.Name, register.Memberships.Name, register.Links.Name, register.GroupLinks.Name}
	governance = []string{register.Governors.Name}
)

// Change is one entry of the public history, which names no steward and has only the time at which it was applied.
type Change struct {
	ID            string  `json:"id"`
	FieldName     string  `json:"fieldName"`
	OldValue      *string `json:"oldValue"`
	NewValue      *string `json:"newValue"`
	Tag           string  `json:"tag" jsonschema:"The record that changed, such as governor 1234567."`
	RequestedDate string  `json:"requestedDateUtc"`
	EffectiveDate string  `json:"effectiveDateUtc"`
	ChangedDate   string  `json:"changedDateUtc"`

	RequiresApproval   bool  `json:"requiresApproval"`
	ApproverName       never `json:"approverName"`
	OriginatorUserName never `json:"originatorUserName"`
	ApproverUserName   never `json:"approverUserName"`
}

// EstablishmentChange is a change to an establishment.
type EstablishmentChange struct {
	Change
	URN int `json:"urn"`
}

// GroupChange is a change to a group.
type GroupChange struct {
	Change
	UID                   int     `json:"uid"`
	RequestType           string  `json:"requestType"`
	LinkType              *string `json:"linkType"`
	LinkDate              *string `json:"linkDateUtc"`
	LinkURN               *int    `json:"linkUrn"`
	LinkEstablishmentName *string `json:"linkEstablishmentName"`
}

type entry = dbsqlc.PublicHistoryOfOrganisationRow

func establishmentChanges(records []string) func(*call) (Page[EstablishmentChange], error) {
	return func(c *call) (Page[EstablishmentChange], error) {
		found, err := record(c, "urn", c.Establishment)
		if err != nil {
			return Page[EstablishmentChange]{}, err
		}
		params := dbsqlc.PublicHistoryOfOrganisationParams{URN: int32(found.URN()), Records: records}
		return history(c, params, func(e entry) (EstablishmentChange, error) {
			return EstablishmentChange{c.changeOf(e), found.URN()}, nil
		})
	}
}

func groupChanges(records []string) func(*call) (Page[GroupChange], error) {
	return func(c *call) (Page[GroupChange], error) {
		found, err := record(c, "uid", c.Group)
		if err != nil {
			return Page[GroupChange]{}, err
		}
		params := dbsqlc.PublicHistoryOfOrganisationParams{UID: int32(found.UID()), Records: records}
		return history(c, params, func(e entry) (GroupChange, error) { return c.groupChangeOf(found.UID(), e) })
	}
}

// history gives the latest first, unless sortby ends in "asc". Every date that it could name is the same one.
func history[Item any](c *call, params dbsqlc.PublicHistoryOfOrganisationParams, shape func(entry) (Item, error)) (page Page[Item], err error) {
	givenSkip, skipErr := c.number("skip")
	givenTake, takeErr := c.number("take")
	skip, take, err := Paging{Skip: givenSkip, Take: givenTake}.bounds()
	if err := cmp.Or(skipErr, takeErr, err); err != nil {
		return page, err
	}
	params.Revision = int32(c.Revision())
	entries, err := dbsqlc.New(c.Pool).PublicHistoryOfOrganisation(c.ctx, params)
	if err != nil {
		return page, fmt.Errorf("read history: %w", err)
	}
	if !strings.HasSuffix(strings.ToLower(c.param("sortby")), "asc") {
		slices.Reverse(entries)
	}
	items, err := each(entries[min(skip, len(entries)):min(skip+take, len(entries))], shape)
	return Page[Item]{items, len(entries)}, err
}

func (c *call) changeOf(e entry) Change {
	table, at := register.TableNamed(e.Record), e.AppliedAt.UTC().Format(instantLayout)
	change := Change{
		ID: fmt.Sprintf("%d-%d", e.Revision, e.Position), Tag: table.Describe(register.Key{ID: int(e.ID), Other: int(e.OtherID), Spell: int(e.Spell)}),
		RequestedDate: at, EffectiveDate: at, ChangedDate: at,
	}
	changed := table.Field(*cmp.Or(e.Field, new("")))
	switch {
	case changed != nil:
		change.FieldName, change.OldValue, change.NewValue = changed.Label, c.describe(changed, e.OldValue), c.describe(changed, e.NewValue)
	case e.Kind == string(register.Created):
		change.FieldName, change.NewValue = "Created", new(change.Tag)
	default:
		change.FieldName, change.OldValue = "Removed", new(change.Tag)
	}
	return change
}

func (c *call) describe(changed *register.Field, value string) *string {
	if value == "" {
		return nil
	}
	return new(c.Codes().Describe(changed, value))
}

func (c *call) groupChangeOf(uid int, e entry) (GroupChange, error) {
	change := GroupChange{Change: c.changeOf(e), UID: uid, RequestType: "Group change"}
	created := e.Kind == string(register.Created)
	switch e.Record {
	case register.Groups.Name:
		if created {
			change.RequestType = "New group"
		}
	case register.GroupLinks.Name:
		if created {
			change.RequestType = "New group link"
		}
	case register.Memberships.Name:
		left := e.Field != nil && *e.Field == register.MembershipField.LeftDate.Name && e.NewValue != ""
		if created {
			change.RequestType = "New link"
		} else if left || e.Field == nil {
			change.RequestType = "Remove link"
		}
		name, err := c.establishmentName(int(e.ID))
		change.LinkType, change.LinkDate, change.LinkURN, change.LinkEstablishmentName = new("Member"), &change.ChangedDate, new(int(e.ID)), &name
		return change, err
	}
	return change, nil
}
