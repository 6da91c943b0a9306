package importer

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/register"
)

// source is one table of one file, read and checked.
type source struct {
	name string
	// day is the date in an official file's name, by which a later download supersedes an earlier one.
	day register.Date
	*kind
	header header
	rows   []row
	// fields are those that it has columns for, and parts those of its table that it covers.
	fields, parts topics
	claim         *claim
	// groups are those that a file of memberships describes, in groupFields.
	groups      []row
	groupFields topics

	// older counts the rows that gave way to an earlier import, and undone the imported records that it altered.
	older, undone int

	refused  int
	refusals []Problem
	warnings []Problem
	// doubted holds what could be read of the refused rows, so that their records are not taken to be absent.
	doubted []row
}

// row is what one line says about one record.
type row struct {
	key      register.Key
	urn, uid int
	cells    string
	// changedOn is an establishment's LastChangedDate.
	changedOn register.Date
	// hasEnded marks a membership with a date of leaving.
	hasEnded bool
	source   *source
	line     int
}

func (r *row) owner() owner { return ownerOf(r.urn, r.uid) }

func (r *row) problem(column, format string, args ...any) Problem {
	return Problem{File: r.source.name, Line: r.line, Column: column, Cause: fmt.Sprintf(format, args...)}
}

// readFiles returns the files' tables, oldest first.
func (r *run) readFiles(ctx context.Context) ([]*source, error) {
	var size int64
	for _, file := range r.Files {
		size += file.Size
	}
	var read atomic.Int64
	found := make([][]*source, len(r.Files))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, file := range r.Files {
		group.Go(func() (err error) {
			var reported int64
			found[i], err = r.readFile(ctx, file, func(done int64) {
				r.Progress("reading", read.Add(done-reported), size)
				reported = done
			})
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}

	sources := slices.Concat(found...)
	for _, s := range sources {
		r.date(s)
	}
	slices.SortStableFunc(sources, func(a, b *source) int { return cmp.Or(cmp.Compare(a.day, b.day), cmp.Compare(a.name, b.name)) })
	for _, s := range sources {
		for _, problem := range s.refusals {
			list(&r.report.Refusals, problem)
		}
		for _, problem := range s.warnings {
			r.report.warn(problem)
		}
		r.report.of(s.table).Refused += s.refused
	}
	return sources, nil
}

func (r *run) readFile(ctx context.Context, file sheet.File, progress func(int64)) ([]*source, error) {
	options := sheet.Options{Encoding: r.Encoding, IsHeader: isHeader, AllowRecords: true, Choose: r.download.membersOfDay(file), Progress: progress}
	known := map[string]habits{}
	for {
		var sources []*source
		var notes []Problem
		var unknown error
		isSettled := true
		err := sheet.Read(ctx, file, options, func(table *sheet.Table) error {
			if table.Header == nil {
				unknown = unknownKind(table)
				if !table.Worksheet {
					return unknown
				}
				notes = append(notes, Problem{File: table.Name, Cause: "this worksheet is no official file, and was passed over"})
				return nil
			}
			reader := newRowReader(table, r.shapes, known[table.Name])
			sources = append(sources, reader.source)
			err := reader.readAll()
			if found, isNew := reader.learnt(); isNew {
				known[table.Name], isSettled = found, false
			}
			return err
		})
		switch {
		case err != nil:
			return nil, err
		case len(sources) == 0:
			return nil, cmp.Or(unknown, error(fault.New(fault.BadInput, "%s holds no table", file.Name)))
		case isSettled:
			sources[0].warnings = append(sources[0].warnings, notes...)
			return sources, nil
		}
		// It is read again, with what has been learnt.
	}
}

func unknownKind(table *sheet.Table) error {
	const shown = 120
	first := []rune(strings.Join(table.FirstRow, ","))
	return fault.New(fault.BadInput, "%s is no known kind of official file: it has no header with URN and EstablishmentName, "+
		"URN and LinkURN, URN and Group UID, Group UID and Group Name, or GID. Its first row begins %q",
		table.Name, string(first[:min(len(first), shown)]))
}
