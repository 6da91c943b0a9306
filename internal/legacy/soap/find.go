package soap

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/legacy"
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

const (
	pageSize = 100

	firstDay register.Date = "0001-01-01"
	lastDay  register.Date = "9999-12-30"
)

type filter struct {
	Page                string
	Fields              []string `xml:"Fields>Value"`
	EstablishmentNumber string

	TypeOfEstablishment, PhaseOfEducation, EstablishmentStatus, LA, GovernmentOfficeRegion, EstablishmentName string

	OpenDate, LastChangedDate, FieldsChangedDate period
}

type period struct {
	From, To string
	Fields   []string `xml:"Fields>Value"`
}

// days returns the period with both its ends, or nil if it has neither. .NET sends an unset date as year 1.
func (p period) days(name string) (*search.DateRange, error) {
	from, fromErr := legacy.ParseDay(name+"/From", p.From)
	to, toErr := legacy.ParseDay(name+"/To", p.To)
	if to != nil && *to == firstDay {
		to = nil
	}
	if err := cmp.Or(fromErr, toErr); err != nil || (from == nil && to == nil) {
		return nil, err
	}
	days := &search.DateRange{From: cmp.Or(from, new(firstDay)), To: new(min(*cmp.Or(to, new(lastDay)), lastDay))}
	if *days.From > *days.To {
		return nil, fault.Invalid(name, "%s: From is after To.", name)
	}
	return days, nil
}

// findEstablishments pages in order of URN, so that a new record seldom shifts the pages already read.
func (h *Handler) findEstablishments(ctx context.Context, snapshot *published.Snapshot, x *writer, f filter) error {
	page, err := parseNumber("Page", f.Page)
	if err != nil {
		return err
	}
	wanted, err := elementsNamed(f.Fields)
	if err != nil {
		return err
	}
	urns, err := h.matching(ctx, snapshot, f)
	if err != nil {
		return err
	}
	start := min(page*pageSize, len(urns))
	establishments, err := snapshot.Establishments(urns[start:min(start+pageSize, len(urns))])
	if err != nil {
		return err
	}
	subjects := make([]*subject, len(establishments))
	for i, establishment := range establishments {
		if subjects[i], err = readSubject(snapshot, establishment); err != nil {
			return err
		}
	}
	if err := h.addContacts(ctx, subjects...); err != nil {
		return err
	}
	x.response("FindEstablishments", func() {
		x.nest(ws+"Establishments", func() {
			for _, s := range subjects {
				x.establishment(est+"Establishment", s, wanted)
			}
		})
		x.leaf(ws+"PageCount", strconv.Itoa((len(urns)+pageSize-1)/pageSize))
	})
	return nil
}

// elementsNamed returns the URN and the named elements, in the schema's order, or all if none is named.
func elementsNamed(names []string) ([]element, error) {
	if len(names) == 0 {
		return elements, nil
	}
	named := map[string]bool{"URN": true}
	for _, name := range names {
		e, known := elementNamed(name)
		if !known {
			return nil, fault.Invalid("Fields", "Fields: an Establishment has no element %.60q.", name)
		}
		named[e.Name] = true
	}
	return slices.DeleteFunc(slices.Clone(elements), func(e element) bool { return !named[e.Name] }), nil
}

func (h *Handler) matching(ctx context.Context, snapshot *published.Snapshot, f filter) ([]int, error) {
	opened, openedErr := f.OpenDate.days("OpenDate")
	changed, changedErr := f.LastChangedDate.days("LastChangedDate")
	if err := cmp.Or(openedErr, changedErr); err != nil {
		return nil, err
	}
	wanted := search.EstablishmentFilter{Text: f.EstablishmentName, OpenDate: opened, Codes: map[string][]string{}}
	for coded, given := range map[*register.Field]string{
		field.Type: f.TypeOfEstablishment, field.Phase: f.PhaseOfEducation, field.Status: f.EstablishmentStatus,
		field.LocalAuthority: f.LA, field.Region: f.GovernmentOfficeRegion,
	} {
		if strings.TrimSpace(given) != "" {
			wanted.Codes[coded.Name] = []string{given}
		}
	}
	if strings.TrimSpace(f.EstablishmentNumber) != "" {
		number, err := parseNumber("EstablishmentNumber", f.EstablishmentNumber)
		if err != nil {
			return nil, err
		}
		wanted.EstablishmentNumber = &number
	}
	if changed != nil {
		wanted.ChangedSince = changed.From
	}
	index, err := snapshot.Index()
	if err != nil {
		return nil, err
	}
	matches, err := index.Establishments(ctx, wanted, nil)
	if err != nil {
		return nil, err
	}
	urns := matches.Keys()
	if changed != nil {
		later, err := index.Establishments(ctx, search.EstablishmentFilter{ChangedSince: new(changed.To.AddDate(0, 0, 1))}, nil)
		if err != nil {
			return nil, err
		}
		urns = slices.DeleteFunc(urns, later.Contains)
	}
	return h.keepChanged(ctx, urns, f.FieldsChangedDate, snapshot.Revision())
}

// keepChanged keeps the establishments that were created in the period, or in which any of its fields changed.
func (h *Handler) keepChanged(ctx context.Context, urns []int, p period, revision int) ([]int, error) {
	days, err := p.days("FieldsChangedDate")
	if err != nil || days == nil {
		return urns, err
	}
	params := dbsqlc.PublicURNsWithFieldsChangedParams{
		Revision: int32(revision), Since: days.From.Start(), Until: days.To.AddDate(0, 0, 1).Start(), Fields: []string{},
	}
	for _, name := range p.Fields {
		e, _ := elementNamed(name)
		if e.field == nil || e.field.Resolved || e.field.Private {
			return nil, fault.Invalid("FieldsChangedDate", "FieldsChangedDate: the register keeps no public history of %.60q.", name)
		}
		params.Fields = append(params.Fields, e.field.Name)
	}
	changed, err := dbsqlc.New(h.Pool).PublicURNsWithFieldsChanged(ctx, params)
	if err != nil {
		return nil, fmt.Errorf("find changed establishments: %w", err)
	}
	return intersect(urns, changed), nil
}

func intersect(urns []int, others []int32) []int {
	slices.Sort(others)
	return slices.DeleteFunc(urns, func(urn int) bool {
		_, found := slices.BinarySearch(others, int32(urn))
		return !found
	})
}

func parseNumber(name, given string) (int, error) {
	n, err := strconv.ParseUint(strings.TrimSpace(given), 10, 31)
	if err != nil {
		return 0, fault.Invalid(name, "%s must be a whole number, not %.40q.", name, given)
	}
	return int(n), nil
}
