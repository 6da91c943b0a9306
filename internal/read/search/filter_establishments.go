package search

import (
	"context"
	"strconv"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// EstablishmentFilter selects establishments. A record must pass every part that is set, and any
// one value of a list. A list of keys that is empty, but not nil, matches nothing.
// Extracts store filters as JSON, so the names in the tags never change.
type EstablishmentFilter struct {
	Text   string `json:"text,omitempty"`
	IsOpen *bool  `json:"isOpen,omitempty"`
	// OpenOn also makes the conditions on groups go by that day's memberships.
	OpenOn *register.Date `json:"openOn,omitempty"`
	// Codes holds the codes wanted, by the name of one of the [CodedFields].
	Codes map[string][]string `json:"codes,omitempty"`
	URNs  []int               `json:"urns,omitzero"`
	Towns []string            `json:"towns,omitempty"`

	UKPRN               *int `json:"ukprn,omitempty"`
	EstablishmentNumber *int `json:"establishmentNumber,omitempty"`

	GroupUIDs        []int       `json:"groupUids,omitzero"`
	TrustUIDs        []int       `json:"trustUids,omitzero"`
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

	// Not leaves out the records that pass any of its filters.
	Not []EstablishmentFilter `json:"not,omitempty"`
	// HasNo keeps the records that have no value in any one of the fields that it names.
	HasNo []string `json:"hasNo,omitempty"`
}

// Membership selects the members of one group.
type Membership struct {
	UID          int  `json:"uid"`
	IncludeEnded bool `json:"includeEnded,omitempty"`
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
		checkCount("trustUids", len(f.TrustUIDs)), (&DateRange{From: f.OpenOn}).check("openOn"),
		f.OpenDate.check("openDate"), f.CloseDate.check("closeDate"), (&DateRange{From: f.ChangedSince}).check("changedSince"),
		f.NumberOfPupils.check("numberOfPupils"), f.Capacity.check("capacity"),
		f.StatutoryLowAge.check("statutoryLowAge"), f.StatutoryHighAge.check("statutoryHighAge"), f.Within.check())
}

// Establishments returns the establishments that pass a filter. The directory, which may be nil,
// places the postcode of a filter by distance. A bad filter gives a fault that names its part.
func (x *Index) Establishments(ctx context.Context, f EstablishmentFilter, directory Directory) (*Matches, error) {
	m, err := x.orEmpty().findEstablishments(&asking{ctx: ctx, directory: directory}, &f, "")
	if err != nil {
		return nil, err
	}
	m.filter = &f
	return identified(m, &f)
}

// findEstablishments goes by the memberships of a day, or of the present if that is empty, unless the filter has its own.
func (x *Index) findEstablishments(in *asking, f *EstablishmentFilter, day register.Date) (*Matches, error) {
	if err := f.check(); err != nil {
		return nil, err
	}
	m, err := x.newMatches(&x.establishments, f.Text, f.Codes)
	if err != nil {
		return nil, err
	}
	if f.Near != nil {
		if m.origin, err = x.originOf(in.ctx, in.directory, f.Near); err != nil {
			return nil, err
		}
	}
	if m.day = day; f.OpenOn != nil {
		m.day = *f.OpenOn
	}
	// Sets go first, as they leave fewer records to be tested one by one.
	m.keepSets(f)
	m.keepGroups(f)
	m.keepPlaces(f)
	m.keepQuantities(f)
	if err := m.keepLacking(f.HasNo); err != nil {
		return nil, err
	}
	return leaveOut(m, in, f.Not, func(not *EstablishmentFilter) (*Matches, error) { return x.findEstablishments(in, not, m.day) })
}

func (m *Matches) keepSets(f *EstablishmentFilter) {
	if f.URNs != nil {
		m.keepAny(m.corpus.keyed(f.URNs))
	}
	if len(f.Towns) > 0 {
		towns := make([]string, len(f.Towns))
		for i, town := range f.Towns {
			towns[i] = phrase(town)
		}
		m.keep(m.index.towns.anyOf(towns))
	}
	if f.UKPRN != nil {
		m.keepAny(m.corpus.keyed(m.index.EstablishmentsByUKPRN(*f.UKPRN)))
	}
	m.keepOpen(f.IsOpen, establishment.Status)
	if f.EstablishmentNumber != nil {
		number := strconv.Itoa(*f.EstablishmentNumber)
		m.keepWhere(func(slot uint32) bool { return m.corpus.record(slot).Text(establishment.EstablishmentNumber) == number })
	}
}

// keepOpen leaves out, whichever is wished, the records whose status is not known.
func (m *Matches) keepOpen(wish *bool, status *register.Field) {
	if m.keepIf(wish, m.corpus.open.bitmap()); wish == nil || *wish {
		return
	}
	var known union
	for _, slots := range m.corpus.codesOf(status).all() {
		known.add(slots)
	}
	m.keep(known.bitmap())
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
	x := m.index
	of := x.facts.at
	if f.OpenOn != nil {
		day := dayOf(string(*f.OpenOn))
		m.sift(func(slot uint32) bool { return x.openDays.at(slot).holds(day) })
	}
	m.keepDates(f.OpenDate, func(slot uint32) day { return m.corpus.rows.at(slot).began })
	m.keepDates(f.CloseDate, func(slot uint32) day { return of(slot).closed })
	m.keepDates(&DateRange{From: f.ChangedSince}, func(slot uint32) day { return of(slot).changed })
	m.keepAmounts(f.NumberOfPupils, func(slot uint32) amount { return *x.amounts[pupils].at(slot) })
	m.keepAmounts(f.Capacity, func(slot uint32) amount { return *x.amounts[capacity].at(slot) })
	m.keepAmounts(f.StatutoryLowAge, func(slot uint32) amount { return of(slot).lowAge })
	m.keepAmounts(f.StatutoryHighAge, func(slot uint32) amount { return of(slot).highAge })
	if f.Age != nil {
		m.keepWhere(func(slot uint32) bool {
			low, high := of(slot).lowAge, of(slot).highAge
			return low != unknown && int(low) <= *f.Age && (high == unknown || *f.Age <= int(high))
		})
	}

	m.readIf(f.ChangedSince != nil || f.OpenOn != nil, establishment.LastChangedDate)
	m.readIf(f.NumberOfPupils.isSet(), establishment.NumberOfPupils)
	m.readIf(f.Capacity.isSet(), establishment.Capacity)
}

func (m *Matches) readIf(isRead bool, field *register.Field) {
	if isRead {
		m.read = append(m.read, field)
	}
}
