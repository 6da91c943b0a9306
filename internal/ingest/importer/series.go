package importer

import (
	"context"
	"errors"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/register"
)

// LocalFile is a file on this machine. Its name gives its date, and stands for it in messages.
type LocalFile struct{ Name, Path string }

// Download is the files of one day.
type Download struct {
	Day   register.Date
	parts []part
}

// part is a file, or those members of an archive that are of one day.
type part struct {
	LocalFile

	size int64
	// others are the archive's members of other days.
	others []string
}

// Names lists the day's files.
func (d Download) Names() []string {
	names := make([]string, len(d.parts))
	for i, p := range d.parts {
		names[i] = p.Name
	}
	return names
}

// seriesOf sorts files into downloads, oldest first, by their names and those of their members.
func seriesOf(ctx context.Context, files []LocalFile, today register.Date) ([]Download, error) {
	byDay := map[register.Date][]part{}
	for _, file := range files {
		parts, err := partsOf(ctx, file, today)
		if err != nil {
			return nil, err
		}
		for day, p := range parts {
			byDay[day] = append(byDay[day], p)
		}
	}
	var series []Download
	for _, day := range slices.Sorted(maps.Keys(byDay)) {
		series = append(series, Download{Day: day, parts: byDay[day]})
	}
	return series, nil
}

func partsOf(ctx context.Context, file LocalFile, today register.Date) (map[register.Date]part, error) {
	content, opened, err := file.open()
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	members, err := membersOf(ctx, content)
	if err != nil {
		return nil, err
	}
	dayOf := func(member string) register.Date { return dayIn(path.Join(file.Name, member)) }
	parts := map[register.Date]part{}
	for _, member := range members {
		switch name, day := path.Join(file.Name, member), dayOf(member); {
		case day == "":
			return nil, fault.New(fault.BadInput, "%s has no date in its name, so it has no place in a history, and nothing was changed. "+
				"Put the day of its download in its name or its folder's, as in %s", name, today.Time().Format("20060102"))
		case day > today:
			return nil, fault.New(fault.BadInput, "the date in the name of %s, %s, has not come yet, so nothing was changed", name, day.Long())
		case parts[day].Path == "":
			others := slices.DeleteFunc(slices.Clone(members), func(other string) bool { return dayOf(other) == day })
			parts[day] = part{LocalFile: file, size: content.Size, others: others}
		}
	}
	return parts, nil
}

var errNoArchive = errors.New("the file is no archive")

// membersOf lists the files in a zip archive. Anything else has one member, with no name.
func membersOf(ctx context.Context, file sheet.File) ([]string, error) {
	members := []string{""}
	if !strings.EqualFold(path.Ext(file.Name), ".zip") {
		return members, nil
	}
	var listed []string
	options := sheet.Options{Choose: func(names []string) []string { listed = names; return nil }}
	err := sheet.Read(ctx, file, options, func(*sheet.Table) error { return errNoArchive })
	switch {
	case len(listed) > 0:
		return listed, nil // The error says only that none was chosen.
	case errors.Is(err, errNoArchive):
		return members, nil
	default:
		return nil, err
	}
}

func (f LocalFile) open() (sheet.File, *os.File, error) {
	file, err := os.Open(f.Path)
	if err != nil {
		return sheet.File{}, nil, err
	}
	info, err := file.Stat()
	if err != nil {
		return sheet.File{}, nil, errors.Join(err, file.Close())
	}
	return sheet.File{Name: f.Name, Data: file, Size: info.Size()}, file, nil
}

// membersOfDay returns what [sheet.Options.Choose] needs to read only the day's members of an archive.
func (d *Download) membersOfDay(file sheet.File) func([]string) []string {
	if d == nil {
		return nil
	}
	others := d.parts[slices.IndexFunc(d.parts, func(p part) bool { return p.Name == file.Name })].others
	return func(names []string) []string {
		return slices.DeleteFunc(names, func(name string) bool { return slices.Contains(others, name) })
	}
}
