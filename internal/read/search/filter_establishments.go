package search

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// EstablishmentFilter selects establishments. A record must pass every part that is set, and any
// one value of a list. Extracts store filters as JSON, so the names in the tags never change.
type EstablishmentFilter struct {
	Text   string `json:"text,omitempty"`
	IsOpen *bool  `json:"isOpen,omitempty"`
	// Codes holds the codes wanted, by the name of one of the [CodedFields].
	Codes map[string][]string `json:"codes,omitempty"`
	URNs  []int               `json:"urns,omitempty"`
	Towns []string            `json:"towns,omitempty"`

	GroupUIDs        []int       `json:"groupUids,omitempty"`
	MemberOf         *Membership `json:"memberOf,omitempty"`
	IsInAcademyTrust *bool       `json:"isInAcademyTrust,omitempty"`

	OpenDate     *DateRange     `json:"openDate,omitempty"`
	CloseDate    *DateRange     `json:"closeDate,omitempty"`
	ChangedSince *register.Date `json:"changedSince,omitempty"`

	NumberOfPupils   *Range `json:"numberOfPupils,omitempty"`
	Capacity         *Range `json:"capacity,omitempty"`
	StatutoryLowAge  *Range `json:"statutoryLowAge,omitempty"`
	StatutoryHighAge *Range `json:"statutoryHighAge,omitempty"`
	// Age keeps the establishments that take pupils of that age.
	Age *int `json:"age,omitempty"`

	Near   *Circle `json:"near,omitempty"`
	Within *Box    `json:"within,omitempty"`
}

// Membership selects the members of one group.
type Membership struct {
	UID          int  `json:"uid"`
	IncludeEnded bool `json:"includeEnded,omitempty"`
}

// Range bounds a number, ends included. A record with no value is outside any bound.
type Range struct {
	Min *int `json:"min,omitempty"`
	Max *int `json:"max,omitempty"`
}

func (r *Range) check(argument string) error {
	if r != nil && r.Min != nil && r.Max != nil && *r.Min > *r.Max {
		return fault.Invalid("filter."+argument, "filter.%s: min is above max", argument)
	}
	return nil
}

func (r *Range) isSet() bool { return r != nil && (r.Min != nil || r.Max != nil) }

func (r *Range) holds(n amount) bool {
	return n != unknown && (r.Min == nil || int(n) >= *r.Min) && (r.Max == nil || int(n) <= *r.Max)
}

// DateRange bounds a date, ends included. A record with no date is outside any bound.
type DateRange struct {
	From *register.Date `json:"from,omitempty"`
	To   *register.Date `json:"to,omitempty"`
}

func (r *DateRange) check(argument string) error {
	if r == nil {
		return nil
	}
	argument = "filter." + argument
	for _, date := range []*register.Date{r.From, r.To} {
		if date == nil {
			continue
		}
		if _, err := time.Parse(time.DateOnly, string(*date)); err != nil {
			return fault.Invalid(argument, "%s: %q is not a date such as 2024-09-01", argument, *date)
		}
	}
	if r.From != nil && r.To != nil && *r.From > *r.To {
		return fault.Invalid(argument, "%s: from is after to", argument)
	}
	return nil
}

// keepDates keeps the records whose day is in a range.
func (m *Matches) keepDates(r *DateRange, of func(slot uint32) day) {
	if r == nil || r.From == nil && r.To == nil {
		return
	}
	first, last := day(1), dayOf("9999-12-31")
	if r.From != nil {
		first = dayOf(string(*r.From))
	}
	if r.To != nil {
		last = dayOf(string(*r.To))
	}
	m.keepWhere(func(slot uint32) bool { d := of(slot); return first <= d && d <= last })
}

func (m *Matches) keepAmounts(r *Range, of func(*facts) amount) {
	if r.isSet() {
		m.keepWhere(func(slot uint32) bool { return r.holds(of(m.index.facts.at(slot))) })
	}
}

func (f *EstablishmentFilter) check() error {
	if f.Age != nil && *f.Age < 0 {
		return fault.Invalid("filter.age", "filter.age must not be negative")
	}
	for _, town := range f.Towns {
		if err := checkText("filter.towns", town); err != nil {
			return err
		}
	}
	return firstError(
		checkCount("urns", len(f.URNs)), checkCount("towns", len(f.Towns)), checkCount("groupUids", len(f.GroupUIDs)),
		f.OpenDate.check("openDate"), f.CloseDate.check("closeDate"), (&DateRange{From: f.ChangedSince}).check("changedSince"),
		f.NumberOfPupils.check("numberOfPupils"), f.Capacity.check("capacity"),
		f.StatutoryLowAge.check("statutoryLowAge"), f.StatutoryHighAge.check("statutoryHighAge"), f.Within.check())
}

// Establishments returns the establishments that pass a filter. The directory, which may be nil,
// places the postcode of a filter by distance. A bad filter gives a fault that names its part.
func (x *Index) Establishments(ctx context.Context, f EstablishmentFilter, directory Directory) (*Matches, error) {
	x = x.orEmpty()
	if err := f.check(); err != nil {
		return nil, err
	}
	m, err := x.newMatches(&x.establishments, f.Text, f.Codes)
	if err != nil {
		return nil, err
	}
	if f.Near != nil {
		if m.origin, err = x.originOf(ctx, directory, f.Near); err != nil {
			return nil, err
		}
	}
	// Sets go first, as they leave fewer records to be tested one by one.
	m.keepSets(&f)
	m.keepPlaces(&f)
	m.keepQuantities(&f)
	return finish(m, f)
}

func finish[Filter any](m *Matches, filter Filter) (*Matches, error) {
	identity, err := json.Marshal(filter)
	if err != nil {
		return nil, fmt.Errorf("encode a filter: %w", err)
	}
	identity = append(identity, m.corpus.table.Name...)
	m.identity, m.slots = identity, m.without(nil)
	return m, nil
}

func (m *Matches) keepSets(f *EstablishmentFilter) {
	x := m.index
	if of := f.MemberOf; of != nil && of.IncludeEnded {
		m.keepAny(x.everMembers(of.UID))
	} else if of != nil {
		m.keepMembers([]int{of.UID})
	}
	if len(f.GroupUIDs) > 0 {
		m.keepMembers(f.GroupUIDs)
	}
	if len(f.URNs) > 0 {
		m.keepAny(m.corpus.keyed(f.URNs))
	}
	if len(f.Towns) > 0 {
		towns := make([]string, len(f.Towns))
		for i, town := range f.Towns {
			towns[i] = phrase(town)
		}
		m.keep(x.towns.anyOf(towns))
	}
	m.keepIf(f.IsOpen, m.corpus.open.bitmap())
	if f.IsInAcademyTrust != nil {
		m.scanned += int(x.establishments.size)
		m.keepIf(f.IsInAcademyTrust, x.inAcademyTrusts())
	}
}

// under gathers the postings of several keys.
func under(p *postings, keys []int) (found union) {
	for _, key := range keys {
		found.add(p.of(strconv.Itoa(key)))
	}
	return found
}

// underEach gathers the postings of the keys of a corpus's records.
func underEach(p *postings, c *corpus, slots *roaring.Bitmap) (found union) {
	each(slots, func(slot uint32) { found.add(p.of(strconv.Itoa(int(c.rows.at(slot).key)))) })
	return found
}

func (m *Matches) keepPlaces(f *EstablishmentFilter) {
	x := m.index
	if f.Within != nil {
		m.keep(x.inCellsOf(*f.Within))
		m.keepWhere(func(slot uint32) bool { return f.Within.contains(x.facts.at(slot).position) })
	}
	if f.Near != nil {
		miles := f.Near.radius()
		box := boxAround(m.origin.Point, miles)
		m.keep(x.inCellsOf(box))
		m.keepWhere(func(slot uint32) bool {
			position := x.facts.at(slot).position
			return box.contains(position) && m.origin.milesTo(position) <= miles
		})
	}
}

func (m *Matches) keepQuantities(f *EstablishmentFilter) {
	of := m.index.facts.at
	m.keepDates(f.OpenDate, func(slot uint32) day { return m.corpus.rows.at(slot).began })
	m.keepDates(f.CloseDate, func(slot uint32) day { return of(slot).closed })
	m.keepDates(&DateRange{From: f.ChangedSince}, func(slot uint32) day { return of(slot).changed })
	m.keepAmounts(f.NumberOfPupils, func(f *facts) amount { return f.pupils })
	m.keepAmounts(f.Capacity, func(f *facts) amount { return f.capacity })
	m.keepAmounts(f.StatutoryLowAge, func(f *facts) amount { return f.lowAge })
	m.keepAmounts(f.StatutoryHighAge, func(f *facts) amount { return f.highAge })
	if f.Age != nil {
		m.keepWhere(func(slot uint32) bool {
			low, high := of(slot).lowAge, of(slot).highAge
			return low != unknown && int(low) <= *f.Age && (high == unknown || *f.Age <= int(high))
		})
	}
}
