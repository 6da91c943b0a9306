package listing

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/typed"
)

// Role is what a column says of each row. Its values are the names of the matcher's inputs.
type Role string

// The roles.
const (
	Unused         Role = ""
	Name           Role = "name"
	Postcode       Role = "postcode"
	Street         Role = "street"
	Town           Role = "town"
	LocalAuthority Role = "localAuthority"
	// Address is the one role that several columns can share.
	Address       Role = "address"
	Phase         Role = "phase"
	URN           Role = "urn"
	UKPRN         Role = "ukprn"
	DfENumber     Role = "dfeNumber"
	UID           Role = "uid"
	GroupID       Role = "groupId"
	CompanyNumber Role = "companiesHouseNumber"
	Identifier    Role = "identifier"
)

var labels = map[Role]string{
	Name: "Name", Postcode: "Postcode", Street: "Street", Town: "Town", LocalAuthority: "Local authority", Address: "Address",
	Phase: "Phase", URN: "URN", UKPRN: "UKPRN", DfENumber: "DfE number", UID: "UID", GroupID: "Group ID",
	CompanyNumber: "Companies House number", Identifier: "Identifier of any kind",
}

// Label returns what people call the role.
func (r Role) Label() string { return labels[r] }

// Identifies reports whether the role can tell which record a row is, with no other.
func (r Role) Identifies() bool {
	return slices.Contains([]Role{Name, URN, UKPRN, DfENumber, UID, GroupID, CompanyNumber, Identifier}, r)
}

// Kind is what a list's rows are.
type Kind struct {
	// Roles are those that its columns can have.
	Roles    []Role
	headings map[Role]*regexp.Regexp
	// naming matches a word that most of their names have.
	naming *regexp.Regexp
}

// The kinds.
var (
	Schools = newKind(
		`school|sch|establishment|estab|institution|provider|setting|organi[sz]ation|college|academy|nursery|site|ysgol`,
		`school|academy|college|primary|infants?|juniors?|nursery|grammar|high|secondary|centre|university|ysgol`,
		Name, Postcode, Street, Town, LocalAuthority, Address, Phase, URN, UKPRN, DfENumber, Identifier)
	Groups = newKind(
		`(multi)?(academy)?trust|mat|group|federation|sponsor|organi[sz]ation|company`,
		`trust|federation|academies|partnership|learning|education|mat|limited|ltd`,
		Name, Postcode, Town, LocalAuthority, Address, UID, GroupID, CompanyNumber, UKPRN, Identifier)
)

const (
	number = `(number|num|no|code|id|ref)`
	// qualifier may begin any heading.
	qualifier = `(our|the|full|official|current|old|previous|former|new|main|contact|registered|postal|gias|dfe)*`
)

// headingPatterns are matched against a heading's letters and digits, after the noun for its rows.
var headingPatterns = map[Role]string{
	Postcode:       `(address)?(postcode|postalcode|pcode|pcds?|zip|zipcode|codpost)`,
	Street:         `street(name|address)?1?|(address|addr|add)(line)?1|road`,
	Town:           `(address)?(post)?(town|city|village|town(or)?city|city(or)?town)(name)?`,
	LocalAuthority: `(la|lea|localauthority|localeducationauthority|authority|council|borough|gssla)(area)?(name|` + number + `)?(name)?`,
	Address:        `(address|addr)(line)?[2-5]?|street[2-5]|locality|location|county(name)?`,
	Phase:          `phase(ofeducation)?(name)?`,
	URN:            `urns?` + number + `?|uniquereference` + number + `?(urn)?`,
	UKPRN:          `ukprns?|ukproviderreference` + number + `?(ukprn)?`,
	DfENumber:      `(dfe|dfes|dcsf)` + number + `?|laestab` + number + `?|estab(lishment)?(number|num|no)?`,
	UID:            `uids?`,
	GroupID:        `(group|trust)id`,
	CompanyNumber:  `(companieshouse|company|ch|companyregistration)` + number + `|crn`,
	Identifier:     `identifiers?`,
}

func newKind(nouns, naming string, roles ...Role) *Kind {
	noun := `(` + nouns + `)s?`
	kind := &Kind{Roles: roles, headings: map[Role]*regexp.Regexp{}, naming: regexp.MustCompile(`(?i)\b(` + naming + `)\b`)}
	for _, role := range roles {
		pattern := `(` + noun + `)?(` + headingPatterns[role] + `)`
		if role == Name {
			pattern = `(` + noun + `(or` + noun + `|` + noun + `)?)?names?|name(of)?(the)?` + noun + `|` + noun
		}
		kind.headings[role] = regexp.MustCompile(`^` + qualifier + `(` + pattern + `)$`)
	}
	return kind
}

// RoleOf returns the role that a heading names, by itself.
func (k *Kind) RoleOf(heading string) Role {
	key := typed.Key(heading)
	// Backwards, since the roles that come later have the narrower headings.
	for _, role := range slices.Backward(k.Roles) {
		if k.headings[role].MatchString(key) {
			return role
		}
	}
	return Unused
}

var (
	shapes = map[Role]*regexp.Regexp{
		URN:           regexp.MustCompile(`^(GB-EDU-)?(1[0-5]|40)\d{4}(\.0+)?$`),
		UKPRN:         regexp.MustCompile(`^100\d{5}(\.0+)?$`),
		DfENumber:     regexp.MustCompile(`^(GB-LAESTAB-)?[2-9]\d\d ?[/-]? ?\d{4}$`),
		UID:           regexp.MustCompile(`^\d{4,5}(\.0+)?$`),
		GroupID:       regexp.MustCompile(`(?i)^(TR|SP)\d{5}$`),
		CompanyNumber: regexp.MustCompile(`^[01]?\d{7}$`),
	}
	streetWord = regexp.MustCompile(`(?i)\b(road|rd|street|lane|avenue|drive|way|close|crescent|grove|terrace)\b`)
	gssCode    = regexp.MustCompile(`^[EW](0[689]|10)\d{6}$`)
)

func isPostcode(cell string) bool {
	_, ok := typed.Postcode(cell)
	return ok
}

// isPlainlyData reports whether a cell cannot be a heading.
func isPlainlyData(cell string) bool {
	cell = strings.TrimSpace(cell)
	return isPostcode(cell) || shapes[URN].MatchString(cell) || shapes[UKPRN].MatchString(cell) || shapes[DfENumber].MatchString(cell)
}

// isIdentifier reports whether a cell has the shape of any of the kind's identifiers.
func (k *Kind) isIdentifier(cell string) bool {
	return slices.ContainsFunc(k.Roles, func(role Role) bool { return shapes[role] != nil && shapes[role].MatchString(cell) })
}
