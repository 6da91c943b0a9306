package search

import "context"

// GroupFilter selects groups, as [EstablishmentFilter] does establishments.
type GroupFilter struct {
	Text   string              `json:"text,omitempty"`
	IsOpen *bool               `json:"isOpen,omitempty"`
	Codes  map[string][]string `json:"codes,omitempty"`
	UIDs   []int               `json:"uids,omitzero"`
	// OpenDate bounds the day of opening or, failing that, of incorporation.
	OpenDate *DateRange `json:"openDate,omitempty"`

	// NumberOfEstablishments and NumberOfPupils go by a group's members.
	NumberOfEstablishments *Range `json:"numberOfEstablishments,omitempty"`
	NumberOfPupils         *Range `json:"numberOfPupils,omitempty"`
	// HasMember keeps the groups that have a member that passes it.
	HasMember *EstablishmentFilter `json:"hasMember,omitempty"`

	Not   []GroupFilter `json:"not,omitempty"`
	HasNo []string      `json:"hasNo,omitempty"`
}

// Groups returns the groups that pass a filter. The directory is as for [Index.Establishments].
func (x *Index) Groups(ctx context.Context, f GroupFilter, directory Directory) (*Matches, error) {
	m, err := x.orEmpty().findGroups(&asking{ctx: ctx, directory: directory}, &f)
	if err != nil {
		return nil, err
	}
	return identified(m, &f)
}

func (x *Index) findGroups(in *asking, f *GroupFilter) (*Matches, error) {
	err := firstError(checkCount("uids", len(f.UIDs)), f.OpenDate.check("openDate"),
		f.NumberOfEstablishments.check("numberOfEstablishments"), f.NumberOfPupils.check("numberOfPupils"))
	if err != nil {
		return nil, err
	}
	m, err := x.newMatches(&x.groups, f.Text, f.Codes)
	if err != nil {
		return nil, err
	}
	if f.UIDs != nil {
		m.keepAny(m.corpus.keyed(f.UIDs))
	}
	m.keepOpen(f.IsOpen, group.Status)
	m.keepDates(f.OpenDate, func(slot uint32) day { return m.corpus.rows.at(slot).began })
	m.keepAmounts(f.NumberOfEstablishments, func(slot uint32) amount { return x.groupSizes()[slot].members })
	m.keepAmounts(f.NumberOfPupils, func(slot uint32) amount { return x.groupSizes()[slot].pupils })
	if f.HasMember != nil {
		members, err := x.findEstablishments(in, f.HasMember, "")
		if err != nil {
			return nil, faultWithin("hasMember", err)
		}
		m.keep(members.groups())
		m.include(members)
	}
	if err := m.keepLacking(f.HasNo); err != nil {
		return nil, err
	}
	return leaveOut(m, in, f.Not, func(not *GroupFilter) (*Matches, error) { return x.findGroups(in, not) })
}
