package search

import (
	"cmp"
	"context"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// DifferenceKind is one way in which an establishment can differ between two days.
type DifferenceKind string

// The kinds of difference.
const (
	Opened      DifferenceKind = "OPENED"
	Closed      DifferenceKind = "CLOSED"
	Converted   DifferenceKind = "CONVERTED"
	Renamed     DifferenceKind = "RENAMED"
	MovedTrust  DifferenceKind = "MOVED_TRUST"
	JoinedTrust DifferenceKind = "JOINED_TRUST"
	LeftTrust   DifferenceKind = "LEFT_TRUST"
	Added       DifferenceKind = "ADDED"
	Removed     DifferenceKind = "REMOVED"
	Edited      DifferenceKind = "EDITED"
)

var differenceKinds = [...]DifferenceKind{Opened, Closed, Converted, Renamed, MovedTrust, JoinedTrust, LeftTrust, Added, Removed, Edited}

func (k DifferenceKind) bit() uint16 { return 1 << slices.Index(differenceKinds[:], k) }

// Difference is the net change in one establishment. A school and the academy that it became are one.
type Difference struct {
	// FormerURN is the URN on the earlier side.
	URN, FormerURN int
	// TrustBefore and TrustAfter are UIDs, or zero.
	TrustBefore, TrustAfter int

	kinds uint16
	// fields holds places in [ComparedFields].
	fields []uint8
}

func (d *Difference) mark(kind DifferenceKind, applies bool) {
	if applies {
		d.kinds |= kind.bit()
	}
}

// Kinds lists the ways in which it differs.
func (d *Difference) Kinds() (kinds []DifferenceKind) {
	for i, kind := range differenceKinds {
		if d.kinds&(1<<i) != 0 {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// DifferenceFilter selects differences.
type DifferenceFilter struct {
	// Establishments keeps those that pass it on either side.
	Establishments EstablishmentFilter
	// Kinds and Fields, which holds names, each keep the differences in any one that they list.
	Kinds  []DifferenceKind
	Fields []string
}

// Differences are those that pass a filter.
type Differences struct {
	*Sequence[*Difference]
	// Counts and FieldCounts, which has the commonest first, look past the filter's kinds and fields.
	Counts      DifferenceCounts
	FieldCounts []FieldCount

	before, after Side
	// isWanted goes by [ComparedFields].
	isWanted []bool
}

// DifferenceCounts says how many differences are of each kind.
type DifferenceCounts struct {
	Opened, Closed, Converted, Renamed, MovedTrust, JoinedTrust, LeftTrust, Added, Removed, Edited int
}

// FieldCount says in how many establishments a field differs.
type FieldCount struct {
	Definition *register.Field
	Count      int
}

// Field returns the field's name.
func (c *FieldCount) Field() string { return c.Definition.Name }

// Check returns a fault if the filter names a field that is not compared.
func (f *DifferenceFilter) Check() error {
	for _, name := range f.Fields {
		if !slices.Contains(ComparedFields, register.Establishments.Field(name)) {
			return fault.Invalid("fields", "fields: %.60q is not among the fields that are compared, which are those that the query `fields` "+
				"lists for establishments, but for lastChangedDate", name)
		}
	}
	return nil
}

// Select returns the differences that pass a filter, given the sides that were compared.
func (c *Comparison) Select(ctx context.Context, before, after Side, f DifferenceFilter, directory Directory) (*Differences, error) {
	was, errBefore := before.find(ctx, f.Establishments, directory)
	is, errAfter := after.find(ctx, f.Establishments, directory)
	if err := firstError(errAfter, errBefore); err != nil {
		return nil, err
	}
	// A name that finds something on one day should not add its near misses from the other.
	skipsBefore, skipsAfter := was.IsNearest() && is.isExact(), is.IsNearest() && was.isExact()
	found := &Differences{before: before, after: after, isWanted: make([]bool, len(ComparedFields))}
	for i, field := range ComparedFields {
		found.isWanted[i] = len(f.Fields) == 0 || slices.Contains(f.Fields, field.Name)
	}
	var kinds uint16
	for _, kind := range f.Kinds {
		kinds |= kind.bit()
	}
	var matching, kept []*Difference
	for i := range c.all {
		d := &c.all[i]
		if (skipsAfter || !is.Contains(d.URN)) && (skipsBefore || !was.Contains(d.FormerURN)) {
			continue
		}
		matching = append(matching, d)
		if (kinds == 0 || d.kinds&kinds != 0) && (len(f.Fields) == 0 || slices.ContainsFunc(d.fields, found.wants)) {
			kept = append(kept, d)
		}
	}
	found.count(matching)
	var err error
	found.Sequence, err = newSequence(kept, func(d **Difference) place { return place{key: int32((*d).URN)} }, f,
		was.FilterEffort()+is.FilterEffort()+len(c.all)/slotsPerEffort)
	return found, err
}

func (s Side) find(ctx context.Context, f EstablishmentFilter, directory Directory) (*Matches, error) {
	if s.OpenOn != "" {
		f.OpenOn = &s.OpenOn
	}
	return s.Index.Establishments(ctx, f, directory)
}

func (m *Matches) isExact() bool { return m.Count() > 0 && !m.IsNearest() }

func (l *Differences) wants(field uint8) bool { return l.isWanted[field] }

func (l *Differences) count(differences []*Difference) {
	c := &l.Counts
	byKind := [len(differenceKinds)]*int{
		&c.Opened, &c.Closed, &c.Converted, &c.Renamed, &c.MovedTrust, &c.JoinedTrust, &c.LeftTrust, &c.Added, &c.Removed, &c.Edited,
	}
	byField := make([]FieldCount, len(ComparedFields))
	for _, d := range differences {
		for i, count := range byKind {
			*count += int(d.kinds >> i & 1)
		}
		for _, field := range d.fields {
			byField[field] = FieldCount{ComparedFields[field], byField[field].Count + 1}
		}
	}
	l.FieldCounts = slices.DeleteFunc(byField, func(count FieldCount) bool { return count.Count == 0 })
	slices.SortStableFunc(l.FieldCounts, func(a, b FieldCount) int { return cmp.Compare(b.Count, a.Count) })
}

// FieldDifference is a field's two values, as canonical text and with codes named as they were on each day.
type FieldDifference struct {
	Definition                             *register.Field
	OldValue, NewValue, OldLabel, NewLabel *string
}

// Field returns the field's name.
func (d *FieldDifference) Field() string { return d.Definition.Name }

// FieldsOf returns the fields in which one of the establishments differs or, if the filter names some, those of them.
func (l *Differences) FieldsOf(d *Difference) []FieldDifference {
	if len(d.fields) == 0 {
		return nil
	}
	was, is := l.before.view(d.FormerURN), l.after.view(d.URN)
	var fields []FieldDifference
	for _, i := range d.fields {
		if l.wants(i) {
			f := FieldDifference{Definition: ComparedFields[i]}
			f.OldValue, f.OldLabel = l.before.spell(&was, f.Definition)
			f.NewValue, f.NewLabel = l.after.spell(&is, f.Definition)
			fields = append(fields, f)
		}
	}
	return fields
}

func (s Side) spell(v *view, field *register.Field) (value, label *string) {
	text := v.text(field)
	if text == "" {
		return nil, nil
	}
	return &text, new(s.Index.codes.Describe(field, text))
}
