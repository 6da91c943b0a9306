package geography

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/register"
)

// MaxAreas limits one list. The longest, of LSOAs, has under 50,000.
const MaxAreas = 250_000

var (
	areaCode = regexp.MustCompile(`^[A-Z0-9]{1,12}$`)
	// A published release keeps its lists among many other documents.
	document = regexp.MustCompile(`(?i)(^|/)Documents/[^/]+\.csv$`)
)

// listFiles picks the documents of a published release, and otherwise everything.
func listFiles(names []string) []string {
	if len(directoryFiles(names)) < len(names) {
		return matching(names, document)
	}
	return names
}

// listColumns says where a table has the codes and names of one kind of area. A table may have several kinds.
type listColumns struct{ kind, code, name, year int }

func listColumnsOf(header []string) (found []listColumns) {
	for i, kind := range kinds {
		code, year := kind.newest(header, kind.code)
		if name, nameYear := kind.newest(header, kind.name); code >= 0 && name >= 0 && year == nameYear {
			found = append(found, listColumns{kind: i, code: code, name: name, year: year})
		}
	}
	return found
}

func (c listColumns) isHeader(row sheet.Row) bool {
	return c.code < len(row.Cells) && kinds[c.kind].code.MatchString(zones.Replace(typed.Key(row.Cells[c.code])))
}

// listedArea is an area as the newest list that has it names it.
type listedArea struct {
	name string
	year int
}

// stagedLists holds the areas read so far, by kind and code.
type stagedLists struct {
	areas   [len(kinds)]map[string]listedArea
	skipped []string
	refused Refusals
}

func (s *stagedLists) stage(table *sheet.Table) error {
	lists := listColumnsOf(table.Header)
	switch {
	case isDirectory(table.Header):
		s.skipped = append(s.skipped, table.Name+" holds postcodes, which the job geography loads")
		return nil
	case len(lists) == 0 && document.MatchString(table.Name):
		return nil
	case len(lists) == 0:
		return unknownTable(table, "a list of areas, with columns such as WD25CD and WD25NM (census areas must be of 2021 or later)")
	}
	empty, refused := true, len(s.refused)
	for row, err := range table.Rows() {
		if err != nil {
			return err
		}
		// Lists that were joined or sorted have headers among their rows, even those of other years.
		if lists[0].isHeader(row) {
			continue
		}
		areas, cause := readAreas(lists, row)
		if cause != nil {
			err = s.refused.add(table, row, cause)
		} else if empty, cause = false, s.add(lists, areas); cause != nil {
			err = badRow(table, row, cause)
		}
		if err != nil {
			return err
		}
	}
	if empty {
		return s.refused.noneLoaded(table, refused, "areas")
	}
	return nil
}

// readAreas returns a row's area of each kind, which has no code where the row gives none.
func readAreas(lists []listColumns, row sheet.Row) (areas []register.Code, err error) {
	areas = make([]register.Code, len(lists))
	for i, columns := range lists {
		if areas[i], err = columns.read(row); err != nil {
			return nil, err
		}
	}
	return areas, nil
}

func (c listColumns) read(row sheet.Row) (none register.Code, err error) {
	if row.Fault != nil {
		return none, row.Fault
	}
	if len(row.Cells) <= max(c.code, c.name) {
		return none, errors.New("the row lacks its code or name, so the file may have been cut short")
	}
	code := strings.ToUpper(strings.TrimSpace(row.Cells[c.code]))
	name, err := register.CodeField.Name.Clean(strings.Join(strings.FieldsFunc(row.Cells[c.name], isGap), " "))
	switch {
	case code == "" && name == "", isPseudo(code):
		return none, nil
	case err != nil:
		return none, err
	case !areaCode.MatchString(code):
		return none, fmt.Errorf("%.40q is not an area's code", code)
	case name == "":
		return none, fmt.Errorf("%s has no name", code)
	}
	return register.Code{Code: code, Name: name}, nil
}

// add fails where the files contradict themselves, as neither row can then be preferred.
func (s *stagedLists) add(lists []listColumns, found []register.Code) error {
	for i, columns := range lists {
		if s.areas[columns.kind] == nil {
			s.areas[columns.kind] = map[string]listedArea{}
		}
		areas, code, name := s.areas[columns.kind], found[i].Code, found[i].Name
		switch other, seen := areas[code]; {
		case code == "":
		case seen && other.year == columns.year && other.name != name:
			return fmt.Errorf("%s is named both %q and %q", code, other.name, name)
		case len(areas) >= MaxAreas:
			return fmt.Errorf("the list is longer than the limit of %d areas", MaxAreas)
		case !seen || other.year < columns.year:
			areas[code] = listedArea{name: name, year: columns.year}
		}
	}
	return nil
}

// isGap takes the C1 controls for spaces, as ONS publishes a name whose no-break space it has encoded twice over.
func isGap(r rune) bool { return unicode.IsSpace(r) || r > '~' && unicode.IsControl(r) }
