package bulk

import (
	"errors"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/files/columns"
	"github.com/gias-register/gias/internal/register"
)

// The headers of the columns that are not fields.
const (
	revisionHeader    = "Template revision"
	reasonsHeader     = "Reasons"
	establishmentName = "Establishment name"
	groupName         = "Group name"
	predecessorHeader = "Predecessor URN"
	trustHeader       = "Trust"
	sponsorHeader     = "Sponsor"
)

// role is what a column is for.
type role int

const (
	// unnamed columns have no header, and must be empty.
	unnamed role = iota
	holdsField
	// holdsItem is one of the official columns that share a list of codes between them.
	holdsItem
	holdsRevision
	holdsPredecessor
	holdsGroup
	holdsSponsor
	// forReaders is ignored in silence, and the others with a notice.
	forReaders
	notOurs
	unknown
)

type column struct {
	role  role
	field *register.Field
}

// vocabularies gives the meaning of each header, by its [typed.Key].
var vocabularies = map[Kind]map[string]column{
	Establishments: vocabularyOf(register.Establishments, nil, columns.Establishments, columns.Academies, columns.ChildrensCentres),
	Governors:      vocabularyOf(register.Governors, map[role][]string{forReaders: {establishmentName, groupName}}, columns.Governors),
	Memberships: vocabularyOf(register.Memberships, map[role][]string{
		forReaders: {establishmentName, "Name", "Academy", "Academy name", "School", "School name"},
		holdsGroup: slices.Concat(groupHeaders, []string{"Linked UID", sponsorHeader}),
	}),
	NewEstablishments: vocabularyOf(register.Establishments, map[role][]string{
		holdsPredecessor: {predecessorHeader, "Predecessor"}, holdsGroup: groupHeaders,
		holdsSponsor: {sponsorHeader, "Sponsor UID", "Sponsor name", "SchoolSponsors (name)"},
	}),
}

var groupHeaders = []string{"UID", "Group", "Group UID", "Group ID", groupName, trustHeader, "Trust UID", "Trust name", "Trusts (code)", "Trusts (name)"}

func vocabularyOf(table *register.Table, extras map[role][]string, official ...*columns.Layout) map[string]column {
	words := map[string]column{}
	learn := func(meaning column, headers ...string) {
		for _, header := range headers {
			words[typed.Key(header)] = meaning
		}
	}
	for _, file := range official {
		learn(column{role: notOurs}, file.Headers()...)
	}
	for key, heading := range columns.Headings(table) {
		switch field := heading.Field; {
		case field.Derived:
			words[key] = column{notOurs, field}
		case heading.Shows == columns.ItemName:
			words[key] = column{holdsItem, field}
		default:
			words[key] = column{holdsField, field}
		}
	}
	learn(column{role: holdsRevision}, revisionHeader)
	learn(column{role: forReaders}, reasonsHeader)
	for role, headers := range extras {
		learn(column{role: role}, headers...)
	}
	return words
}

var longHeaders = [][]string{
	{"urn"},
	{"field", "fieldname", "shortname", "fieldshortname", "attribute", "column"},
	{"value", "newvalue"},
}

// longColumns returns where a header has the long layout's URN, field and value, or nil.
func longColumns(header []string) []int {
	positions := make([]int, len(longHeaders))
	for i, spellings := range longHeaders {
		positions[i] = slices.IndexFunc(header, func(cell string) bool { return slices.Contains(spellings, typed.Key(cell)) })
		if positions[i] < 0 {
			return nil
		}
	}
	return positions
}

// isHeader wants a column that says which record a row is about, and no number, as a row of values has.
func isHeader(cells []string) bool {
	filled, identifies := 0, false
	for _, cell := range cells {
		key := typed.Key(cell)
		if key == "" {
			continue
		}
		if strings.Trim(key, "0123456789") == "" && !identifies {
			return false
		}
		meaning := vocabularies[NewEstablishments][key]
		filled++
		identifies = identifies || key == "gid" || key == "uid" || meaning.role == holdsPredecessor ||
			meaning.field == register.EstablishmentField.URN || meaning.field == register.EstablishmentField.Type
	}
	return identifies && filled > 1
}

// kindOf chooses the kind that knows most of the header, among those whose keys it has.
func kindOf(header []string) Kind {
	best, most := Establishments, -1
	for _, kind := range []Kind{Establishments, Memberships, Governors, NewEstablishments} {
		columns, known := columnsOf(kind, header), 0
		for _, c := range columns {
			if c.role != unnamed && c.role != notOurs {
				known++
			}
		}
		if lacking(kind, columns) == "" && known > most {
			best, most = kind, known
		}
	}
	return best
}

func columnsOf(kind Kind, header []string) []column {
	columns := make([]column, len(header))
	for i, cell := range header {
		columns[i] = vocabularies[kind][typed.Key(cell)]
	}
	return columns
}

// lacking says what is wrong with a kind's identifying columns, or returns "".
func lacking(kind Kind, columns []column) string {
	has := func(field *register.Field) bool { return slices.Contains(columns, column{holdsField, field}) }
	switch table := kind.table(); {
	case kind == NewEstablishments && has(table.Fields[0]):
		return "A sheet of new establishments has no URN column, because the register gives out URNs."
	case kind == Governors && !has(register.GovernorField.GID) && !has(register.GovernorField.Role):
		return "A sheet of governors needs a GID column, or a Role column if they are all new."
	case kind == Memberships && !slices.Contains(columns, column{role: holdsGroup}):
		return "A sheet of memberships needs a Group UID column."
	case (kind == Establishments || kind == Memberships) && !has(table.Fields[0]):
		return "The sheet needs a URN column."
	default:
		return ""
	}
}

// maxHeaderFaults keeps the answer to a sheet of some other sort short.
const maxHeaderFaults = 20

// readHeader gives a wide sheet its columns, or returns every fault in its header.
func (t *table) readHeader(canSeal bool) error {
	t.columns = columnsOf(t.kind, t.header)
	t.revisionColumn = 1 + slices.Index(t.columns, column{role: holdsRevision})
	var faults []error
	var ignored []string
	for i, c := range t.columns {
		switch header := strings.TrimSpace(t.header[i]); {
		case c.role == notOurs:
			ignored = append(ignored, header)
		case c.role == unnamed && header != "":
			if err := t.passOver(i); err != nil {
				faults = append(faults, err)
			}
		case c.field != nil && c.field.Sealed && !canSeal:
			faults = append(faults, fault.Invalid("file", "Row %d, column %s: %s is private, and cannot be stored until GIAS_ENCRYPTION_KEYS is set.",
				t.headerLine, columnName(i+1), c.field.Label))
		}
	}
	if len(ignored) > 0 {
		t.notices = append(t.notices, "These columns cannot be set here, and are ignored: "+strings.Join(ignored, ", ")+".")
	}
	if reason := lacking(t.kind, t.columns); reason != "" {
		faults = slices.Insert(faults, 0, error(fault.Invalid("file", "Row %d: %s", t.headerLine, reason)))
	}
	return errors.Join(faults[:min(len(faults), maxHeaderFaults)]...)
}
