package bulk

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/validate"
)

// ClearMark empties a field in the wide layout, where a blank cell leaves it alone.
const ClearMark = "(clear)"

// entry is what a row says about one field.
type entry struct {
	field *register.Field
	// column counts from 1.
	column int
	// text is as typed, and empty to clear the field. Once read, value is canonical, unless that failed.
	text, value string
}

func isClearMark(text string) bool {
	return len(text) == len(ClearMark) && strings.ContainsRune("([<{", rune(text[0])) && typed.Key(text) == "clear"
}

// entries returns the values that a row states, keys included.
func (t *table) entries(r *row) (entries []entry) {
	if t.layout == Long {
		return t.longEntries(r)
	}
	list := -1
	for i, c := range t.columns {
		switch text := r.cell(i); {
		case text == "":
		case c.role == holdsItem && list >= 0:
			entries[list].text += ";" + text
		case c.role == holdsItem:
			list, entries = len(entries), append(entries, entry{field: c.field, column: i + 1, text: text + ";"})
		case c.role == holdsField && isClearMark(text):
			entries = append(entries, entry{field: c.field, column: i + 1})
		case c.role == holdsField:
			entries = append(entries, entry{field: c.field, column: i + 1, text: text})
		}
	}
	return entries
}

func (t *table) longEntries(r *row) []entry {
	key, name, value := t.long[0], t.long[1], t.long[2]
	entries := []entry{{field: register.EstablishmentField.URN, column: key + 1, text: r.cell(key)}}
	c := vocabularies[Establishments][typed.Key(r.cell(name))]
	switch {
	case c.field == nil:
		r.refuse(fault.BadInput, name+1, "%.60q is not the name, label or official header of a field.", r.cell(name))
	case c.role == holdsItem:
		r.refuse(fault.BadInput, name+1, "Give all the codes in one row, as the field %s.", c.field.Name)
	case c.field.IsKey():
		r.refuse(fault.BadInput, name+1, "A URN cannot be changed.")
	case isClearMark(r.cell(value)):
		entries = append(entries, entry{field: c.field, column: value + 1})
	default:
		entries = append(entries, entry{field: c.field, column: value + 1, text: r.cell(value)})
	}
	return entries
}

// takeKey removes a key field's entries, and returns its value, or zero if it is missing or at fault.
func takeKey(r *row, entries []entry, field *register.Field, isRequired bool) (id int, rest []entry) {
	for _, e := range entries {
		if e.field != field {
			rest = append(rest, e)
			continue
		}
		value, cause := validate.Parse(field, e.text, nil)
		number, _ := strconv.Atoi(value)
		switch {
		case cause != nil:
			r.refuse(fault.BadInput, e.column, "%s", cause.Message)
		case number == 0:
			r.refuse(fault.BadInput, e.column, "%s must be a number.", field.Label)
		case id != 0 && id != number:
			r.refuse(fault.BadInput, e.column, "%s is given two different values.", field.Label)
		default:
			id = number
		}
	}
	if id == 0 && isRequired && !r.hasError() {
		r.refuse(fault.BadInput, 0, "The row has no %s.", field.Label)
	}
	return id, rest
}

var dayAndMonth = regexp.MustCompile(`^'?0?([1-9]|1[012])[-/. ]0?([1-9]|1[012])[-/. ]\d`)

// findMonthFirst looks for a date such as 03/25/2024, which puts every date such as 03/04/2024 in doubt.
func (t *table) findMonthFirst() {
	if t.layout == Wide && !slices.ContainsFunc(t.columns, func(c column) bool { return c.field != nil && c.field.Type == register.TypeDate }) {
		return
	}
	for _, r := range t.rows {
		for _, e := range t.entries(r) {
			if e.field.Type != register.TypeDate || e.text == "" {
				continue
			}
			if _, err := typed.Date(e.text); errors.Is(err, typed.ErrMonthFirst) {
				t.monthFirstLine = r.line
				return
			}
		}
	}
}

// parse gives an entry its value. Text that cannot be read is kept, for the change-request service to refuse.
func (t *table) parse(r *row, e *entry, codes *register.Codes) (isRead bool) {
	// Text copied from a web page brings spaces that look the same and are not.
	value, cause := validate.Parse(e.field, strings.ReplaceAll(e.text, "\u00a0", " "), codes)
	if cause != nil {
		e.value = e.text
		return false
	}
	e.value = value
	if e.field.Type == register.TypeDate && t.monthFirstLine != 0 {
		if parts := dayAndMonth.FindStringSubmatch(e.text); parts != nil && parts[1] != parts[2] {
			r.refuse(fault.BadInput, e.column, "%s is ambiguous, because row %d has a date with its month first. Write dates as 2024-03-25.", e.field.Label, t.monthFirstLine)
		}
	}
	return true
}

// statement is an entry with its row.
type statement struct {
	entry

	row *row
}

func (s statement) String() string {
	return fmt.Sprintf("row %d, column %s", s.row.line, columnName(s.column))
}

// differences reads what a row says of a record, which is nil if it is new, and returns what differs from it.
// Earlier holds what has been said of that record already, and gains this row's statements.
func (t *table) differences(r *row, entries []entry, record *current, earlier *[]statement, codes *register.Codes) (differing []entry) {
	for _, e := range entries {
		if t.isNotRecorded(e, codes) {
			continue
		}
		held, isKnown := record.held(e.field, r.basis)
		isRead := true
		if isKnown && spells(e.text, e.field, held, codes) {
			e.value = held
		} else {
			isRead = t.parse(r, &e, codes)
		}
		if isRepeat := restate(statement{e, r}, earlier, codes); isRepeat {
			continue
		}
		switch {
		case isKnown && isRead && e.value == held:
		case e.value == "" && record == nil:
		case e.value == "" && e.text != "" && t.layout == Wide:
			r.refuse(fault.BadInput, e.column, "%s: this stands for no value. Leave the cell blank, or write %s to empty the field.", e.field.Label, ClearMark)
		default:
			differing = append(differing, e)
		}
	}
	return differing
}

// isNotRecorded recognises the 9 or 999 that an official file's code column has where nothing is known,
// and its numbers for counties, which the register knows by name.
func (t *table) isNotRecorded(e entry, codes *register.Codes) bool {
	if t.layout == Long || e.field.Type != register.TypeCode || e.text == "" || strings.Trim(e.text, "0123456789") != "" {
		return false
	}
	isNines := strings.HasSuffix(e.text, "9") && strings.Trim(strings.TrimLeft(e.text, "0"), "9") == ""
	return (isNines || e.field == establishment.County) && strings.HasSuffix(typed.Key(t.header[e.column-1]), "code") &&
		codes.Get(e.field.List, e.field.List.Pad(e.text)) == nil
}

// spells reports whether text is a value, or the name of its code even where other codes share that.
func spells(text string, field *register.Field, value string, codes *register.Codes) bool {
	return text == strings.TrimSpace(value) || field.List != nil && text == codes.Describe(field, value) && codes.Get(field.List, field.List.Pad(text)) == nil
}

// restate fails both rows if a field has been given another value. It reports whether the row itself gave one.
func restate(said statement, earlier *[]statement, codes *register.Codes) (isRepeat bool) {
	i := slices.IndexFunc(*earlier, func(s statement) bool { return s.field == said.field })
	if i < 0 {
		*earlier = append(*earlier, said)
		return false
	}
	first := (*earlier)[i]
	if first.value != said.value && !spells(said.text, said.field, first.value, codes) {
		said.row.refuse(fault.BadInput, said.column, "%s is given a different value in %s.", said.field.Label, first)
		// One mention is enough, however many rows disagree with the first.
		if !first.row.hasError() {
			first.row.refuse(fault.BadInput, first.column, "%s is given a different value in %s.", said.field.Label, said)
		}
	}
	return first.row == said.row
}
