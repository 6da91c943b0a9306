package geography

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/queue"
)

// eachTable visits the tables of the files that choose picks, whether they are loose or in an archive.
func eachTable(ctx context.Context, run *queue.Run, files []sheet.File, choose func([]string) []string, visit func(*sheet.Table) error) error {
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = file.Name
	}
	chosen := choose(names)
	files = slices.DeleteFunc(slices.Clone(files), func(file sheet.File) bool { return !slices.Contains(chosen, file.Name) })

	var done, total int64
	for _, file := range files {
		total += file.Size
	}
	for _, file := range files {
		err := sheet.Read(ctx, file, sheet.Options{
			IsHeader: func(cells []string) bool { return isDirectory(cells) || isList(cells) },
			Choose:   choose,
			Progress: func(read int64) { run.Progress("reading", done+read, total) },
		}, visit)
		if err != nil {
			return err
		}
		done += file.Size
	}
	return nil
}

func isDirectory(header []string) bool {
	_, ok := layoutOf(header)
	return ok
}

func isList(header []string) bool { return len(listColumnsOf(header)) > 0 }

// repeatsHeader finds the header again among the rows, as it is where files were joined.
func repeatsHeader(table *sheet.Table, row sheet.Row) bool {
	return slices.EqualFunc(table.Header, row.Cells, func(header, cell string) bool { return typed.Key(header) == typed.Key(cell) })
}

func matching(names []string, pattern *regexp.Regexp) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !pattern.MatchString(name) })
}

func unknownTable(table *sheet.Table, wanted string) error {
	return fault.New(fault.BadInput, "%s has no header of %s; it begins %.80q", table.Name, wanted, strings.Join(table.FirstRow, ","))
}

func badRow(table *sheet.Table, row sheet.Row, cause error) error {
	return fault.New(fault.BadInput, "%s, line %d: %v", table.Name, row.Line, cause)
}
