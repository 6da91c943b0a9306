package rest

import (
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// ownIDs is where ids start for the codes whose ids the old service never published. It is clear of those that it did.
const ownIDs = 1000

// emptyLists are the old service's look-ups for fields that the register does not hold.
var emptyLists = strings.Fields(`accommodation-changed cas-wards cc-delivery-models cc-disadvantaged-areas cc-governance
	cc-group-leads cc-operational-hours cc-phase-types direct-provision-of-early-years gssla independent-school-types
	local-governors resourced-provisions rsc-regions`)

// Lookup is one entry of a code list.
type Lookup struct {
	ID           int    `json:"id"`
	Name         string `json:"name"`
	DisplayOrder int    `json:"displayOrder"`
	Code         string `json:"code"`
	GroupIDs     []int  `json:"groupIds,omitzero"`
}

func lookup(c *call) ([]Lookup, error) {
	name, entries := strings.ToLower(c.r.PathValue("name")), []Lookup{}
	list := register.ListNamed(name)
	if list == nil {
		if slices.Contains(emptyLists, name) {
			return entries, nil
		}
		return nil, fault.New(fault.NotFound, "There is no look-up %.60q.", name)
	}
	codes := c.Codes()
	for i, code := range codes.All(list) {
		entry := Lookup{ID: *idOf(code), Name: code.Name, DisplayOrder: i + 1, Code: code.Code}
		if list == register.EstablishmentTypes {
			entry.GroupIDs = []int{}
			if parent := codes.Get(register.EstablishmentTypeGroups, code.ParentCode); parent != nil {
				entry.GroupIDs = []int{*idOf(parent)}
			}
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

func idOf(code *register.Code) *int {
	switch {
	case code == nil:
		return nil
	case code.LegacyID != 0:
		return &code.LegacyID
	default:
		return new(ownIDs + code.ID)
	}
}

// codesOf returns the codes that ids stand for in a list.
func (c *call) codesOf(name string, list *register.List, ids []int) ([]string, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	byID := map[int]string{}
	for _, code := range c.Codes().All(list) {
		byID[*idOf(code)] = code.Code
	}
	codes := make([]string, len(ids))
	for i, id := range ids {
		if codes[i] = byID[id]; codes[i] == "" {
			return nil, fault.Invalid(name, "%s: %d is not an id in lookup/%s. Ids are not codes.", name, id, list.Name)
		}
	}
	return codes, nil
}

func nameOf(code *register.Code) *string {
	if code == nil {
		return nil
	}
	return &code.Name
}

// midnight gives a date the form that the old service did.
func midnight(date *register.Date) *string {
	if date == nil {
		return nil
	}
	return new(string(*date) + "T00:00:00")
}

// each converts a list, and never gives nil, which would be sent as null.
func each[From, To any](items []From, convert func(From) (To, error)) ([]To, error) {
	converted := make([]To, len(items))
	for i, item := range items {
		var err error
		if converted[i], err = convert(item); err != nil {
			return nil, err
		}
	}
	return converted, nil
}
