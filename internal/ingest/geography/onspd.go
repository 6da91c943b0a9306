package geography

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/register"
)

// layout says where a release of the directory has its columns. An absent one is -1.
type layout struct {
	header                                 []string
	postcode, terminated                   int
	easting, northing, latitude, longitude int
	areas                                  [len(kinds)]int
	// vintage grows with each release's columns, and decides between two that hold the same postcode.
	vintage int
}

// layoutOf finds the columns by name, because nearly all have been moved or renamed over the years.
func layoutOf(header []string) (l layout, ok bool) {
	find := func(names ...string) int {
		for _, name := range names {
			if i := slices.IndexFunc(header, func(cell string) bool { return typed.Key(cell) == name }); i >= 0 {
				return i
			}
		}
		return -1
	}
	l = layout{
		header:   header,
		postcode: find("pcds", "pcd7", "pcd", "pcd8", "pcd2"), terminated: find("doterm"),
		easting: find("east1m", "oseast1m"), northing: find("north1m", "osnrth1m"),
		latitude: find("lat"), longitude: find("long"),
	}
	for i, kind := range kinds {
		var year int
		l.areas[i], year = kind.newest(header, kind.code)
		l.vintage += year
	}
	return l, l.postcode >= 0 && slices.Max(l.areas[:]) >= 0
}

// entry is one row of the directory. Its numbers are plain text, and empty where it has no position.
type entry struct {
	postcode            string
	isTerminated        bool
	easting, northing   string
	latitude, longitude string
	areas               [len(kinds)]string
}

func (l *layout) read(row sheet.Row) (e entry, err error) {
	if row.Fault != nil {
		return e, row.Fault
	}
	if len(row.Cells) < len(l.header) {
		return e, fmt.Errorf("the row has %d cells and the header %d, so the file may have been cut short", len(row.Cells), len(l.header))
	}
	if extra := strings.Join(row.Cells[len(l.header):], ""); strings.TrimSpace(extra) != "" {
		return e, fmt.Errorf("the row has %d cells and the header only %d", len(row.Cells), len(l.header))
	}
	cell := func(column int) string {
		if column < 0 || sheet.IsMark(row.Cells[column]) {
			return ""
		}
		return strings.TrimSpace(row.Cells[column])
	}
	var ok bool
	if e.postcode, ok = typed.Postcode(cell(l.postcode)); !ok {
		return e, fmt.Errorf("column %s: %.40q is not a postcode", l.header[l.postcode], cell(l.postcode))
	}
	e.isTerminated = cell(l.terminated) != ""
	for i, column := range l.areas {
		e.areas[i] = strings.ToUpper(cell(column))
	}
	var place [4]float64
	for i, column := range [...]int{l.easting, l.northing, l.latitude, l.longitude} {
		if text := cell(column); text != "" {
			if place[i], err = coordinates[i].read(text); err != nil {
				return e, fmt.Errorf("column %s: %w", l.header[column], err)
			}
		}
	}
	// Northern Ireland's are on the Irish Grid.
	if easting, northing := int(place[0]), int(place[1]); easting > 0 && northing > 0 && !strings.HasPrefix(e.postcode, "BT") {
		e.easting, e.northing = strconv.Itoa(easting), strconv.Itoa(northing)
	}
	// A latitude of 99.999999 means that there is no position.
	if latitude, longitude := place[2], place[3]; 0 < latitude && latitude <= 90 {
		e.latitude, e.longitude = strconv.FormatFloat(latitude, 'f', -1, 64), strconv.FormatFloat(longitude, 'f', -1, 64)
	}
	return e, nil
}

// coordinate is a number within a range.
type coordinate struct {
	parse           func(string) (float64, error)
	lowest, highest float64
}

// coordinates are the easting, northing, latitude and longitude.
var coordinates = [...]coordinate{
	{metres, 0, float64(register.EstablishmentField.Easting.Max)},
	{metres, 0, float64(register.EstablishmentField.Northing.Max)},
	{degrees, 0, 100},
	{degrees, -180, 180},
}

func (c coordinate) read(text string) (float64, error) {
	n, err := c.parse(text)
	if err != nil || c.lowest <= n && n <= c.highest {
		return n, err
	}
	return 0, fmt.Errorf("%.40s is not between %.0f and %.0f", text, c.lowest, c.highest)
}

func metres(text string) (float64, error) {
	n, err := typed.Int(text)
	return float64(n), err
}

// degrees never reach a thousand, so a comma can only be a decimal mark.
func degrees(text string) (float64, error) {
	if n, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64); err == nil {
		return n, nil
	}
	return typed.Decimal(text)
}

// directoryFiles picks what to read of a published release, which holds the whole country as CSV, again as
// fixed-width text and again by postcode area, beside its documents.
func directoryFiles(names []string) []string {
	for _, pattern := range []*regexp.Regexp{wholeCountry, oneArea} {
		if chosen := matching(names, pattern); len(chosen) > 0 {
			return chosen
		}
	}
	return names
}

var (
	wholeCountry = regexp.MustCompile(`(?i)(^|/)Data/ONSPD_[A-Z]+_\d{4}_UK\.csv$`)
	oneArea      = regexp.MustCompile(`(?i)(^|/)Data/multi_csv/[^/]+\.csv$`)
)
