package public

import (
	"cmp"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/graph/limits"
	"github.com/gias-register/gias/internal/files/format"
)

// differences is a page of what changed between a comparison's days.
type differences struct {
	*comparison
	found api.DifferencePage
}

// parameterOf spells a kind as an address does.
func parameterOf(kind api.DifferenceKind) string {
	return strings.ToLower(strings.ReplaceAll(string(kind), "_", "-"))
}

// kind returns the one that was chosen, if any.
func (c *comparison) kind() api.DifferenceKind {
	for _, kind := range api.AllDifferenceKind {
		if parameterOf(kind) == c.form.Get("change") {
			return kind
		}
	}
	return ""
}

func (c *comparison) differences(size, offset int, after string) (*differences, error) {
	search := &ui.Form{Values: c.query}
	filter, basis := establishmentFilter(search), ui.If(c.isByOwnDates(), api.DayBasisOpenOn, api.DayBasisAsOf)
	for _, problem := range search.Errors {
		c.form.Fail("", problem.Message)
	}
	var kinds []api.DifferenceKind
	if c.kind() != "" {
		kinds = append(kinds, c.kind())
	}
	found, err := api.Differences(c.r.Context(), c.r.API, c.from, c.to, basis, search.Text("q"), filter, kinds, c.form.List("field"), size, offset, after)
	return &differences{c, found.Differences}, c.form.Absorb(err)
}

// counts leads to the differences of each kind. The rarer kinds are there only if there are some.
func (d *differences) counts() (rows []ui.Row) {
	n := d.found.Counts
	for _, count := range []struct {
		kind    api.DifferenceKind
		n       int
		isUsual bool
	}{
		{api.DifferenceKindOpened, n.Opened, true}, {api.DifferenceKindClosed, n.Closed, true}, {api.DifferenceKindConverted, n.Converted, true},
		{api.DifferenceKindRenamed, n.Renamed, !d.isByOwnDates()}, {api.DifferenceKindMovedTrust, n.MovedTrust, true},
		{api.DifferenceKindJoinedTrust, n.JoinedTrust, false}, {api.DifferenceKindLeftTrust, n.LeftTrust, false},
		{api.DifferenceKindAdded, n.Added, false}, {api.DifferenceKindRemoved, n.Removed, false},
	} {
		if count.n > 0 || count.isUsual {
			address := d.address(url.Values{"change": {parameterOf(count.kind)}, "field": nil})
			rows = append(rows, ui.Row{Key: ui.Words(count.kind), Value: ui.Number(count.n), URL: ui.If(count.n > 0, address, "")})
		}
	}
	return rows
}

func (d *differences) questions() []ui.Field {
	kinds := ui.Field{Name: "change", Label: "Kind of change", Control: ui.Select, Blank: "Any"}
	for _, kind := range api.AllDifferenceKind {
		kinds.Options = append(kinds.Options, ui.Option{Value: parameterOf(kind), Label: ui.Words(kind)})
	}
	if len(d.found.FieldCounts) == 0 {
		return []ui.Field{kinds}
	}
	fields := ui.Field{Name: "field", Label: "Field", Control: ui.Select, Blank: "Any"}
	for _, count := range d.found.FieldCounts {
		fields.Options = append(fields.Options, ui.Option{Value: count.Field, Label: count.Definition.Label + " (" + ui.Number(count.Count) + ")"})
	}
	return []ui.Field{kinds, fields}
}

// pathOf returns the address of an establishment on a day when the register had it.
func (d *differences) pathOf(difference *api.Difference) string {
	day := ui.If(slices.Contains(difference.Kinds, api.DifferenceKindRemoved), d.from, d.to)
	isPresent := d.isByOwnDates() || day == d.today
	return ui.Address(ui.EstablishmentPath(difference.Establishment.Urn), url.Values{ui.AsOfField: {ui.If(isPresent, "", string(day))}})
}

// differenceLine is one thing that changed in an establishment.
type differenceLine struct {
	kind                 api.DifferenceKind
	field, before, after string
}

func (l differenceLine) String() string {
	switch l.kind {
	case api.DifferenceKindOpened, api.DifferenceKindClosed:
		return ui.Words(l.kind) + prefixed(" on ", ui.Readable(l.after))
	case api.DifferenceKindJoinedTrust:
		return "Joined " + cmp.Or(l.after, "a trust")
	case api.DifferenceKindLeftTrust:
		return "Left " + cmp.Or(l.before, "its trust")
	case api.DifferenceKindAdded:
		return "Added to the register"
	case api.DifferenceKindRemoved:
		return "Removed from the register"
	case api.DifferenceKindEdited:
		return l.field + " " + howChanged(ui.Readable(l.before), ui.Readable(l.after))
	default:
		return ui.Words(l.kind) + prefixed(" from ", l.before) + prefixed(" to ", l.after)
	}
}

// linesOf says what changed in an establishment, of the kind and in the field that were chosen.
func (c *comparison) linesOf(d *api.Difference) (lines []differenceLine) {
	chosen := ui.If(c.form.Ticked("field"), api.DifferenceKindEdited, c.kind())
	for _, kind := range d.Kinds {
		switch {
		case chosen != "" && kind != chosen && kind != c.kind():
		case kind != api.DifferenceKindEdited:
			lines = append(lines, lineOf(d, kind))
		default:
			for _, f := range d.Fields {
				line := differenceLine{kind, f.Definition.Label, f.OldLabel, f.NewLabel}
				if !slices.ContainsFunc(lines, line.repeats) {
					lines = append(lines, line)
				}
			}
		}
	}
	return lines
}

func (l differenceLine) repeats(other differenceLine) bool {
	return other.kind != api.DifferenceKindEdited && l.field == other.field && l.after == other.after
}

func lineOf(d *api.Difference, kind api.DifferenceKind) differenceLine {
	field := func(name string) (f api.DifferenceFieldsFieldDifference) {
		if i := slices.IndexFunc(d.Fields, func(f api.DifferenceFieldsFieldDifference) bool { return f.Field == name }); i >= 0 {
			f = d.Fields[i]
		}
		return f
	}
	switch e := d.Establishment; kind {
	case api.DifferenceKindOpened:
		return differenceLine{kind, "Open date", "", string(e.OpenDate)}
	case api.DifferenceKindClosed:
		return differenceLine{kind, "Close date", "", string(e.CloseDate)}
	case api.DifferenceKindConverted:
		return differenceLine{kind, "Type", d.Before.Type.Name, e.Type.Name}
	case api.DifferenceKindRenamed:
		return differenceLine{kind, "Name", field("name").OldLabel, e.Name}
	case api.DifferenceKindMovedTrust, api.DifferenceKindJoinedTrust, api.DifferenceKindLeftTrust:
		// A register with no file of groups knows a trust by its name alone.
		named := field("trustName")
		return differenceLine{kind, "Trust name", cmp.Or(d.TrustBefore.Name, named.OldLabel), cmp.Or(d.TrustAfter.Name, named.NewLabel)}
	default:
		return differenceLine{kind: kind}
	}
}

var differenceColumns = []format.Column{
	{Header: "URN", Type: format.Number}, {Header: "Earlier URN", Type: format.Number}, {Header: "Name", Type: format.String},
	{Header: "Local authority", Type: format.String}, {Header: "Change", Type: format.String}, {Header: "Field", Type: format.String},
	{Header: "Before", Type: format.String}, {Header: "After", Type: format.String},
}

// differencesFile sends each page as it is read, as the whole register may have differed in every field.
func (c *comparison) differencesFile() (ui.Reply, error) {
	first, err := c.differences(limits.MaxPage, 0, "")
	return ui.Raw(func(w http.ResponseWriter) error {
		ui.File{Type: format.CSV.ContentType(), SaveAs: c.fileName("differences")}.SetHeaders(w.Header())
		file, err := format.CSV.NewWriter(w, differenceColumns)
		if err == nil {
			err = errors.Join(first.writeFrom(file), file.Close())
		}
		if err != nil {
			slog.WarnContext(c.r.Context(), "sending differences", "error", err)
			panic(http.ErrAbortHandler) // Only a broken connection says that the file is not whole.
		}
		return nil
	}), err
}

// writeFrom writes the page, and all that follow it.
func (d *differences) writeFrom(file format.Writer) (err error) {
	for {
		for i := range d.found.Nodes {
			difference := &d.found.Nodes[i]
			e := difference.Establishment
			for _, line := range d.linesOf(difference) {
				cells := []string{ui.ID(e.Urn), ui.ID(difference.Before.Urn), e.Name, e.LocalAuthority.Name, ui.Words(line.kind), line.field, line.before, line.after}
				if err := file.Write(cells); err != nil {
					return err
				}
			}
		}
		if !d.found.PageInfo.HasNextPage {
			return nil
		}
		if d, err = d.differences(limits.MaxPage, 0, d.found.PageInfo.EndCursor); err != nil {
			return err
		}
		if d.form.Failed() {
			return errors.New(d.form.Errors[0].Message)
		}
	}
}
