package geography

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

// Postcode is an entry of the directory.
type Postcode struct {
	Postcode     string
	IsTerminated bool

	Latitude, Longitude *float64
	Easting, Northing   *int32

	District, Ward, Constituency, UrbanRural, MSOA, LSOA *register.Code
}

// Directory reads the postcode table, which is public.
type Directory struct {
	DB dbsqlc.DBTX
}

// Find returns a postcode, in any spacing and letter case, or nil if the directory lacks it.
func (d Directory) Find(ctx context.Context, text string, codes *register.Codes) (*Postcode, error) {
	postcode, ok := typed.Postcode(text)
	if !ok {
		return nil, fault.Invalid("postcode", "%.40q is not a whole UK postcode, such as LS6 2AB", text)
	}
	row, err := dbsqlc.New(d.DB).PostcodeGet(ctx, postcode)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("read a postcode: %w", err)
	}
	area := func(list *register.List, code *string) *register.Code {
		if code == nil {
			return nil
		}
		return codes.Resolve(list, *code)
	}
	return &Postcode{
		Postcode: row.Postcode, IsTerminated: row.IsTerminated,
		Latitude: row.Latitude, Longitude: row.Longitude, Easting: row.Easting, Northing: row.Northing,
		District:     area(register.Districts, row.DistrictCode),
		Ward:         area(register.Wards, row.WardCode),
		Constituency: area(register.Constituencies, row.ConstituencyCode),
		UrbanRural:   area(register.UrbanRuralClasses, row.UrbanRuralCode),
		MSOA:         area(register.MSOAs, row.MsoaCode),
		LSOA:         area(register.LSOAs, row.LsoaCode),
	}, nil
}

// Position implements [search.Directory].
func (d Directory) Position(ctx context.Context, postcode string) (search.Point, bool, error) {
	found, err := d.Find(ctx, postcode, new(register.Codes))
	if err != nil || found == nil || found.Latitude == nil {
		return search.Point{}, false, err
	}
	return search.Point{Latitude: *found.Latitude, Longitude: *found.Longitude}, true, nil
}
