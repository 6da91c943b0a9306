package search

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/read/search/likeness"
)

// MaxCellLength is the most characters of a listing's cell. A longer one is passed over.
const MaxCellLength = 300

// Listing is what one row of somebody's list says of a school or a group. Any of it may be blank, or wrong.
type Listing struct {
	Name string

	Postcode, Street, Town, LocalAuthority string
	// Address is in one piece.
	Address string
	Phase   string

	// Key is a URN or a UID, and Identifier is any of these.
	Key, UKPRN, DfeNumber, GroupID, CompaniesHouseNumber, Identifier string
}

// inquiry is a listing as the matcher has understood it.
type inquiry struct {
	index  *Index
	corpus *corpus
	// on is the day that the list describes, or zero.
	on day

	name likeness.Query
	// folded is the name as records are sorted by theirs.
	folded string
	// leads are where to look for the name's words.
	leads []nameLead
	where whereabouts
	// references are the identifiers that some record has.
	references []reference
	// hasUnknownReference is true if one is well formed but no record has it, as may be so of a school that is not in the register.
	hasUnknownReference bool

	notes []string
}

func (q *inquiry) isOfGroups() bool { return q.corpus == &q.index.groups }

func (q *inquiry) hasName() bool { return len(q.name.Texts) > 0 }

func (q *inquiry) note(format string, args ...any) {
	q.notes = append(q.notes, fmt.Sprintf(format, args...))
}

// blanks are what people and programs put for no value.
var blanks = []string{"", "-", "--", "?", ".", "0", "na", "n/a", "nan", "null", "none", "unknown", "not known", "tbc", "not applicable", "not recorded"}

// usable returns a cell, or nothing if it is blank or beyond use.
func (q *inquiry) usable(label, cell string) string {
	switch cell = strings.TrimSpace(cell); {
	case cell == "" || slices.ContainsFunc(blanks, func(blank string) bool { return len(blank) == len(cell) && strings.EqualFold(blank, cell) }):
	case len(cell) > MaxCellLength && utf8.RuneCountInString(cell) > MaxCellLength:
		q.note("The %s is longer than %d characters, and was passed over", label, MaxCellLength)
	case typed.Destroyed(cell):
		q.note("The %s “%s” was destroyed by a spreadsheet, and was passed over", label, cell)
	default:
		return cell
	}
	return ""
}

func (m *matcher) read(l *Listing) *inquiry {
	q := &inquiry{index: m.index, corpus: m.corpus, on: m.on}
	q.name.IsOfGroups = q.isOfGroups()
	m.readWhereabouts(q, l)
	if name := q.usable("name", l.Name); name != "" {
		q.readName(name)
	}
	if phase := q.usable("phase", l.Phase); phase != "" && !q.name.SetPhase(tokenise(phase)) {
		q.note("The phase “%s” is not one that is known, and was passed over", phase)
	}
	q.readReferences(l)
	return q
}

// reference is an identifier, with the records that have it or once had it.
type reference struct {
	label, text string
	slots       union
	// isKey is true if it names one record, rather than a school through its changes.
	isKey bool
}

func (r *reference) names(slot uint32) bool {
	return slices.ContainsFunc(r.slots, func(p posting) bool { return p.contains(slot) })
}

// referenceKind says which identifiers a cell may hold.
type referenceKind uint8

const (
	mayBeKey referenceKind = 1 << iota
	mayBeOther
	// mayBeHalf is the establishment number of a DfE number.
	mayBeHalf
)

func (q *inquiry) readReferences(l *Listing) {
	keyLabel := "URN"
	if q.isOfGroups() {
		keyLabel = "UID"
	}
	for _, cell := range [...]struct {
		label, text string
		kind        referenceKind
	}{
		{keyLabel, l.Key, mayBeKey}, {"UKPRN", l.UKPRN, mayBeOther}, {"DfE number", l.DfeNumber, mayBeOther | mayBeHalf},
		{"Group ID", l.GroupID, mayBeOther}, {"Companies House number", l.CompaniesHouseNumber, mayBeOther},
		{"identifier", l.Identifier, mayBeKey | mayBeOther},
	} {
		if text := q.usable(cell.label, cell.text); text != "" {
			q.readReference(cell.label, text, cell.kind)
		}
	}
}

func (q *inquiry) readReference(label, text string, kind referenceKind) {
	word := referenceWord(text)
	if kind&mayBeHalf != 0 && isNumber(word) && len(word) <= len("3614") {
		if authority := q.where.authority; authority != nil && authority.area.code != "" {
			word = dfeDigits(authority.area.code, word)
		} else {
			q.note("The DfE number “%s” lacks its authority's code, and was passed over", text)
			return
		}
	}
	if !hasDigit(word) || !q.isOfGroups() && !isNumber(word) {
		q.note("The %s “%s” cannot be read, and was passed over", label, text)
		return
	}
	c, r := q.corpus, reference{label: label, text: text}
	if key, err := strconv.Atoi(word); err == nil && kind&mayBeKey != 0 && (word[0] != '0' || kind == mayBeKey) {
		r.slots = c.keyed([]int{key})
	}
	r.slots = slices.DeleteFunc(r.slots, func(p posting) bool { return !c.live.contains(p.highest()) })
	// A school's identifiers differ in length, so one in the wrong column cannot be mistaken.
	if r.isKey = len(r.slots) > 0; !r.isKey && (kind&mayBeOther != 0 || !q.isOfGroups()) {
		r.slots.add(c.identifiers.of(word))
		r.slots.add(c.formerly.of(word))
	}
	if len(r.slots) == 0 {
		q.hasUnknownReference = true
		q.note("No record has the %s “%s”", label, text)
		return
	}
	q.references = append(q.references, r)
}

// referenceWord returns an identifier as the index holds it, however a person or a spreadsheet wrote it.
func referenceWord(text string) string {
	words := slices.DeleteFunc(strings.Fields(fold(text)), func(word string) bool { return slices.Contains(identifierLabels, word) })
	isDfeNumber := len(words) == 2 && len(words[0]) == 3 && len(words[1]) <= 4 && isNumber(words[0]) && isNumber(words[1])
	if isDfeNumber && (len(words[1]) == 4 || strings.ContainsAny(text, "/-")) {
		return dfeDigits(words[0], words[1])
	}
	if len(words) > 1 {
		if n, err := typed.Int(text); err == nil {
			return strconv.FormatInt(n, 10)
		}
	}
	return strings.Join(words, "")
}
