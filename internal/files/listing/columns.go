package listing

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
)

// Columns gives the role of each of a list's columns.
type Columns []Role

// guess is the working out of one list's columns.
type guess struct {
	*List
	kind        *Kind
	authorities map[string]bool
	columns     Columns
	samples     [][]string
}

// Guess works out a list's columns from their headings, and then from what they hold. It is told the local authorities' names.
func (k *Kind) Guess(list *List, authorities []string) Columns {
	g := guess{List: list, kind: k, authorities: map[string]bool{}, columns: make(Columns, len(list.Headings))}
	for _, name := range authorities {
		g.authorities[typed.Key(name)] = true
	}
	for column := range list.Headings {
		g.samples = append(g.samples, list.sample(column))
	}
	g.byHeadings()
	g.byContents(Postcode, 0.7, isPostcode)
	g.chooseName()
	g.chooseIdentifiers()
	g.choosePlaces()
	if g.columns.Check() != nil {
		// A list of bare names, such as "St Mary's", shows nothing but its letters.
		g.byContents(Name, 0.5, func(cell string) bool { return strings.ToLower(cell) != strings.ToUpper(cell) })
	}
	return g.columns
}

func (g *guess) byHeadings() {
	for column, heading := range g.Headings {
		role := g.kind.RoleOf(heading)
		if role == DfENumber && share(g.samples[column], isNumeric) < 0.5 {
			continue // "Establishment" heads names as often as numbers.
		}
		if role != Name && g.isFree(column) && (role == Address || !slices.Contains(g.columns, role)) {
			g.columns[column] = role
		}
	}
}

func isNumeric(cell string) bool { return strings.Trim(cell, "0123456789/-. ") == "" }

// byContents gives a role that no column has to the free one whose cells best pass a test, if enough of them do.
func (g *guess) byContents(role Role, least float64, test func(string) bool) {
	g.give(role, least, func(column int) float64 { return share(g.samples[column], test) })
}

func (g *guess) give(role Role, least float64, merit func(column int) float64) {
	if !slices.Contains(g.kind.Roles, role) || slices.Contains(g.columns, role) {
		return
	}
	best, most := -1, 0.0
	for column := range g.columns {
		if g.isFree(column) {
			if score := merit(column); score >= least && score > most {
				best, most = column, score
			}
		}
	}
	if best >= 0 {
		g.columns[best] = role
	}
}

// isFree leaves out the columns that an earlier match added, or its answers would confirm themselves.
func (g *guess) isFree(column int) bool {
	return g.columns[column] == Unused && len(g.samples[column]) > 0 && !g.IsAnswer(column)
}

// chooseName weighs headings with contents, since "Name" may be a person's, and "Academy" may head yes or no.
func (g *guess) chooseName() {
	g.give(Name, 0.3, func(column int) float64 {
		cells := g.samples[column]
		// A column of types, such as "Community school", has few different values.
		variety := float64(len(slices.Compact(slices.Sorted(slices.Values(cells))))) / float64(len(cells))
		merit := share(cells, func(cell string) bool { return g.kind.naming.MatchString(cell) && strings.Contains(cell, " ") }) * min(1, 3*variety)
		if role := g.kind.RoleOf(g.Headings[column]); (role == Name || role == DfENumber) && share(cells, isNumeric) < 0.5 {
			merit += 0.3 + 0.2*variety
		}
		return merit
	})
}

// chooseIdentifiers is wary beside names: a list's own references and sums of money can look like URNs.
func (g *guess) chooseIdentifiers() {
	g.byContents(DfENumber, 0.9, func(cell string) bool { return strings.Contains(cell, "/") && shapes[DfENumber].MatchString(cell) })
	g.byContents(GroupID, 0.9, shapes[GroupID].MatchString)
	if g.HeaderLine != 0 && g.columns.Check() == nil {
		return
	}
	for _, role := range []Role{URN, UKPRN, DfENumber} {
		g.byContents(role, 1, shapes[role].MatchString)
	}
	if g.columns.Check() != nil {
		g.byContents(Identifier, 0.5, g.kind.isIdentifier)
	}
}

func (g *guess) choosePlaces() {
	isAuthority := func(cell string) bool { return g.authorities[typed.Key(cell)] }
	g.byContents(LocalAuthority, 0.9, func(cell string) bool { return isAuthority(cell) || gssCode.MatchString(cell) })
	if !slices.Contains(g.columns, Street) {
		g.byContents(Address, 0.4, streetWord.MatchString)
	}
	// Many towns, but not all, give their name to an authority. Under a heading, such a column is as likely to hold regions.
	if g.HeaderLine == 0 {
		g.byContents(Town, 0.2, isAuthority)
	}
}

// Check returns a fault unless some column can tell which record a row is.
func (c Columns) Check() error {
	if !slices.ContainsFunc(c, Role.Identifies) {
		return fault.New(fault.BadInput, "no column is known to hold names or identifiers")
	}
	return nil
}

// Assign gives a role to the columns with these headings or numbers, and to no others.
func (c Columns) Assign(list *List, role Role, named ...string) error {
	for column := range c {
		if c[column] == role {
			c[column] = Unused
		}
	}
	for _, name := range named {
		column := slices.IndexFunc(list.Headings, func(heading string) bool { return typed.Key(heading) == typed.Key(name) })
		if number, err := strconv.Atoi(name); column < 0 && err == nil {
			column = number - 1
		}
		if column < 0 || column >= len(c) {
			return fault.New(fault.BadInput, "there is no column %q, only %s", name, strings.Join(list.Headings, ", "))
		}
		c[column] = role
	}
	return nil
}

// Description is what a row says, by role.
type Description map[Role]string

// Describe returns what a row says.
func (k *Kind) Describe(row Row, columns Columns) Description {
	description := Description{}
	if row.IsDamaged {
		return description
	}
	for column, role := range columns {
		k.Add(description, role, row.Cell(column))
	}
	return description
}

// Add joins the parts of an address, and otherwise keeps the first value. An identifier in the place of a name
// is taken for what it is.
func (k *Kind) Add(description Description, role Role, text string) {
	if role == Name && k.isIdentifier(text) {
		role = Identifier
	}
	switch {
	case text == "" || !slices.Contains(k.Roles, role):
	case description[role] == "":
		description[role] = text
	case role == Address:
		description[role] += ", " + text
	}
}
