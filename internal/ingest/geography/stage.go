package geography

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/register"
)

const (
	// MaxPostcodes limits the rows of one load. The whole directory has 2.7 million.
	MaxPostcodes = 10_000_000
	// maxNamed limits how many unknown codes of one kind a report names.
	maxNamed = 100
	copyRows = 20_000

	// noArea is staged for a pseudo-code, and clears the field. Null leaves the field as it was.
	noArea = "-"
)

// stager copies the directory's rows into the temporary table staged_postcodes.
type stager struct {
	tx     pgx.Tx
	codes  *register.Codes
	report *DirectoryReport

	rows    recordsql.Rows
	staged  int
	repeats int
	// units marks the last two letters of each postcode seen, by its sector: a set of all of them in 8 MB.
	units map[string]*[26 * 26]bool
}

func newStager(ctx context.Context, tx pgx.Tx, codes *register.Codes, report *DirectoryReport) (*stager, error) {
	_, err := tx.Exec(ctx, `
		create temporary table staged_postcodes (like postcodes, vintage integer, position integer) on commit drop;
		set local work_mem = '64MB'`)
	if err != nil {
		return nil, fmt.Errorf("prepare to stage postcodes: %w", err)
	}
	return &stager{tx: tx, codes: codes, report: report, units: map[string]*[26 * 26]bool{}}, nil
}

func (s *stager) stage(ctx context.Context, table *sheet.Table) error {
	layout, ok := layoutOf(table.Header)
	switch {
	case !ok && isList(table.Header):
		s.report.Skipped = append(s.report.Skipped, table.Name+" is a list of areas, which the job areas loads")
		return nil
	case !ok:
		return unknownTable(table, "the ONS Postcode Directory, with columns such as pcds and lad25cd")
	}
	for i, column := range layout.areas {
		if column < 0 {
			s.report.Skipped = append(s.report.Skipped, fmt.Sprintf("%s has no current column for %s", table.Name, kinds[i].field.Name))
		}
	}
	before, refused := s.staged, len(s.report.Refused)
	for row, err := range table.Rows() {
		if err != nil {
			return err
		}
		switch entry, cause := layout.read(row); {
		case cause == nil:
			err = s.add(ctx, entry, layout.vintage)
		case !repeatsHeader(table, row):
			err = s.report.Refused.add(table, row, cause)
		}
		if err != nil {
			return err
		}
	}
	if s.staged == before {
		return s.report.Refused.noneLoaded(table, refused, "postcodes")
	}
	return nil
}

func (s *stager) add(ctx context.Context, e entry, vintage int) error {
	if s.staged++; s.staged > MaxPostcodes {
		return fault.New(fault.LimitExceeded, "the files hold more than the limit of %d postcodes", MaxPostcodes)
	}
	s.mark(e.postcode)
	s.rows.Text(e.postcode).Bool(e.isTerminated).Text(e.easting).Text(e.northing).Text(e.latitude).Text(e.longitude)
	for i, code := range e.areas {
		s.rows.Text(s.validate(kinds[i].field, code))
	}
	s.rows.Int(vintage).Int(s.staged).End()
	if s.staged%copyRows == 0 {
		return s.flush(ctx)
	}
	return nil
}

func (s *stager) mark(postcode string) {
	cut := len(postcode) - 2
	units := s.units[postcode[:cut]]
	if units == nil {
		units = new([26 * 26]bool)
		s.units[postcode[:cut]] = units
	}
	seen := &units[int(postcode[cut]-'A')*26+int(postcode[cut+1]-'A')]
	if *seen {
		s.repeats++
	}
	*seen = true
}

// validate returns what to stage for a code.
func (s *stager) validate(field *register.Field, code string) string {
	switch {
	case isPseudo(code):
		return noArea
	case code == "" || s.codes.Get(field.List, code) != nil:
		return code
	}
	unknown := s.report.UnknownCodes[field.Name]
	if unknown == nil {
		unknown = &UnknownCodes{Codes: map[string]int{}}
		s.report.UnknownCodes[field.Name] = unknown
	}
	unknown.Postcodes++
	if len(unknown.Codes) < maxNamed || unknown.Codes[code] > 0 {
		unknown.Codes[fmt.Sprintf("%.20s", code)]++
	}
	return ""
}

func (s *stager) flush(ctx context.Context) error {
	return s.rows.CopyTo(ctx, s.tx, "staged_postcodes", "postcode, "+positionColumns+", "+eachArea("%s")+", vintage, position")
}

// finish leaves one row for each postcode: that of the newest layout, or else the last read.
func (s *stager) finish(ctx context.Context) error {
	if s.staged == 0 {
		return fault.New(fault.BadInput, "the files hold no postcodes")
	}
	if err := s.flush(ctx); err != nil {
		return err
	}
	statements := "analyze staged_postcodes (postcode);"
	if s.repeats > 0 {
		statements += `delete from staged_postcodes where position in (
			select position from (
				select position, row_number() over (partition by postcode order by vintage desc, position desc) from staged_postcodes
			) ranked where row_number > 1)`
	}
	if _, err := s.tx.Exec(ctx, statements); err != nil {
		return fmt.Errorf("finish staging postcodes: %w", err)
	}
	return nil
}

// postcodeAreas returns the leading letters of the staged postcodes, such as HG and SM.
func (s *stager) postcodeAreas() []string {
	areas := map[string]bool{}
	for sector := range s.units {
		areas[sector[:strings.IndexAny(sector, " 0123456789")]] = true
	}
	return slices.Sorted(maps.Keys(areas))
}
