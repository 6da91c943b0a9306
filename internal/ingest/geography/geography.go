// Package geography loads the ONS Postcode Directory and its lists of areas, keeps establishments' areas in
// step with them, and answers where a postcode is.
package geography

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// Service loads geography and manages the exclusion list.
type Service struct {
	pool    *pgxpool.Pool
	queries *dbsqlc.Queries
	writer  *workflow.Writer
}

// NewService returns a service on the primary database.
func NewService(pool *pgxpool.Pool, writer *workflow.Writer) *Service {
	return &Service{pool: pool, queries: dbsqlc.New(pool), writer: writer}
}

// kind is a kind of area. Its field's column has the same name in the postcodes table.
type kind struct {
	field *register.Field
	// code matches the header of its column in the directory or a list, and captures the year if that has one.
	code *regexp.Regexp
	// name matches the header of its names in a list.
	name *regexp.Regexp
	// since is the year of the first census whose areas count. The 2011 codes are another set, and some are reused.
	since int
}

func newKind(field *register.Field, prefix, olderHeader string, since int) kind {
	return kind{
		field: field, since: since,
		code: regexp.MustCompile(`^(?:(?:` + prefix + `)(\d\d)(?:cd|ind)?|` + olderHeader + `)$`),
		name: regexp.MustCompile(`^(?:` + prefix + `)(\d\d)(?:nm|desc)$`),
	}
}

var kinds = [...]kind{
	newKind(register.EstablishmentField.District, "lad", "oslaua", 0),
	newKind(register.EstablishmentField.Ward, "wd", "osward", 0),
	newKind(register.EstablishmentField.Constituency, "pcon", "pcon", 0),
	newKind(register.EstablishmentField.UrbanRural, "ruc|ru", "ruc", 21),
	newKind(register.EstablishmentField.MSOA, "msoa", "msoa", 21),
	newKind(register.EstablishmentField.LSOA, "lsoa", "lsoa", 21),
}

// zones renames the columns of the lists for Scotland and Northern Ireland, whose zones the directory gives as census areas.
// Northern Ireland's DZ21 are smaller ones.
var zones = strings.NewReplacer("dz22", "lsoa21", "sdz21", "lsoa21", "iz22", "msoa21")

// newest returns the column that matches with the latest year, or -1 if none counts.
func (k kind) newest(header []string, pattern *regexp.Regexp) (column, year int) {
	column = -1
	for i, cell := range header {
		if match := pattern.FindStringSubmatch(zones.Replace(typed.Key(cell))); match != nil {
			if y, _ := strconv.Atoi(match[1]); y >= k.since && (column < 0 || y > year) {
				column, year = i, y
			}
		}
	}
	return column, year
}

// isPseudo reports whether a code only says that this kind of area does not apply, as a ward does not in Jersey.
func isPseudo(code string) bool {
	return code == "Z9" || len(code) == 9 && code[1:] == "99999999"
}
