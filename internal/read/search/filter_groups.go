package search

// GroupFilter selects groups, as [EstablishmentFilter] does establishments.
type GroupFilter struct {
	Text   string              `json:"text,omitempty"`
	IsOpen *bool               `json:"isOpen,omitempty"`
	Codes  map[string][]string `json:"codes,omitempty"`
	UIDs   []int               `json:"uids,omitempty"`
	// OpenDate bounds the day of opening or, failing that, of incorporation.
	OpenDate *DateRange `json:"openDate,omitempty"`
}

// Groups returns the groups that pass a filter.
func (x *Index) Groups(f GroupFilter) (*Matches, error) {
	x = x.orEmpty()
	if err := firstError(checkCount("uids", len(f.UIDs)), f.OpenDate.check("openDate")); err != nil {
		return nil, err
	}
	m, err := x.newMatches(&x.groups, f.Text, f.Codes)
	if err != nil {
		return nil, err
	}
	if len(f.UIDs) > 0 {
		m.keepAny(m.corpus.keyed(f.UIDs))
	}
	m.keepIf(f.IsOpen, m.corpus.open.bitmap())
	m.keepDates(f.OpenDate, func(slot uint32) day { return m.corpus.rows.at(slot).began })
	return finish(m, f)
}
