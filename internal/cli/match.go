package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/matching"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/files/listing"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
)

var matchLimits = listing.Limits{Rows: 1_000_000, Cells: 30_000_000, TextBytes: 512 << 20}

type matchCommand struct {
	Path string `arg:"" type:"existingfile" help:"A list, as CSV, tab-separated text or XLSX, or - for standard input."`

	Server    string   `env:"GIAS_MATCH_SERVER" placeholder:"URL" help:"Ask the gias at this address, and not the local register."`
	Groups    bool     `env:"GIAS_MATCH_GROUPS" help:"The rows are trusts or other groups."`
	Fields    []string `env:"GIAS_MATCH_FIELDS" placeholder:"FIELD" help:"Add these fields of the register, such as phase,postcode,trustName."`
	Current   bool     `env:"GIAS_MATCH_CURRENT" help:"Take those fields from the school that each match is today."`
	OpenOn    string   `env:"GIAS_MATCH_OPEN_ON" placeholder:"DATE" help:"The day that the list describes: give the record that was open then."`
	AsOf      string   `env:"GIAS_MATCH_AS_OF" placeholder:"DATE" help:"Match against what the register said on this day."`
	Worksheet string   `env:"GIAS_MATCH_WORKSHEET" placeholder:"NAME" help:"The worksheet to read. Without it, the one with the most rows."`
	NoHeader  bool     `env:"GIAS_MATCH_NO_HEADER" help:"The first row is data, whatever it looks like."`
	Encoding  string   `env:"GIAS_MATCH_ENCODING" help:"The file's character encoding, such as windows-1252."`

	Columns columnFlags `embed:"" group:"Columns, by heading or number, or none"`
}

// columnFlags override what the columns are taken for.
type columnFlags struct {
	Name           string   `env:"-" placeholder:"COLUMN" help:"The name."`
	Postcode       string   `env:"-" placeholder:"COLUMN" help:"The postcode."`
	Street         string   `env:"-" placeholder:"COLUMN" help:"The first line of the address."`
	Town           string   `env:"-" placeholder:"COLUMN" help:"The town."`
	LocalAuthority string   `env:"-" placeholder:"COLUMN" help:"The local authority's name or code."`
	Address        []string `env:"-" placeholder:"COLUMN" help:"The whole address, or its other lines."`
	Phase          string   `env:"-" placeholder:"COLUMN" help:"The phase, such as Primary."`
	URN            string   `env:"-" placeholder:"COLUMN" help:"The URN, which may be an old one."`
	UKPRN          string   `env:"-" placeholder:"COLUMN" help:"The UKPRN."`
	DfENumber      string   `env:"-" placeholder:"COLUMN" help:"The DfE number." name:"dfe-number"`
	UID            string   `env:"-" placeholder:"COLUMN" help:"A group's UID."`
	GroupID        string   `env:"-" placeholder:"COLUMN" help:"A group's Group ID."`
	CompanyNumber  string   `env:"-" placeholder:"COLUMN" help:"A group's Companies House number."`
	Identifier     string   `env:"-" placeholder:"COLUMN" help:"Identifiers of mixed kinds."`
}

func (f columnFlags) apply(list *listing.List, kind *listing.Kind, columns listing.Columns) error {
	for _, flag := range []struct {
		role  listing.Role
		named []string
	}{
		{listing.Name, []string{f.Name}}, {listing.Postcode, []string{f.Postcode}}, {listing.Street, []string{f.Street}},
		{listing.Town, []string{f.Town}}, {listing.LocalAuthority, []string{f.LocalAuthority}}, {listing.Address, f.Address},
		{listing.Phase, []string{f.Phase}}, {listing.URN, []string{f.URN}}, {listing.UKPRN, []string{f.UKPRN}},
		{listing.DfENumber, []string{f.DfENumber}}, {listing.UID, []string{f.UID}}, {listing.GroupID, []string{f.GroupID}},
		{listing.CompanyNumber, []string{f.CompanyNumber}}, {listing.Identifier, []string{f.Identifier}},
	} {
		if len(flag.named) == 0 || flag.named[0] == "" {
			continue
		}
		if !slices.Contains(kind.Roles, flag.role) {
			return fmt.Errorf("%s cannot help to match this kind of list; is --groups right?", flag.role.Label())
		}
		if err := columns.Assign(list, flag.role, slices.DeleteFunc(flag.named, func(name string) bool { return name == "none" })...); err != nil {
			return err
		}
	}
	if err := columns.Check(); err != nil {
		return fmt.Errorf("%w; say which does, as in --name %q", err, list.Headings[0])
	}
	return nil
}

func (c *matchCommand) Run(ctx context.Context, s *session) error {
	matcher, err := c.matcher()
	if err != nil {
		return err
	}
	output := matching.Output{Format: format.CSV, OfCurrent: c.Current}
	if output.Fields, err = matching.FindFields(matcher.Subject.Fields(), c.Fields); err != nil {
		return err
	}
	list, err := c.read(ctx)
	if err != nil {
		return err
	}
	if c.Server != "" {
		if matcher.API, err = api.Remote(c.Server); err != nil {
			return err
		}
		return c.match(ctx, s, matcher, list, output)
	}
	return s.withApp(ctx, func(a *app.App) (err error) {
		if matcher.API, err = a.Client(ctx); err != nil {
			return err
		}
		if a.Published.Revision() == 0 {
			return errors.New("the local register is empty: load it with gias import, or name a server with --server")
		}
		return c.match(ctx, s, matcher, list, output)
	})
}

func (c *matchCommand) matcher() (matcher matching.Matcher, err error) {
	matcher.Subject = matching.Schools
	if c.Groups {
		matcher.Subject = matching.Groups
	}
	if c.Groups && (c.Current || c.OpenOn != "") {
		return matcher, errors.New("--current and --open-on are for schools, not groups")
	}
	if matcher.OpenOn, err = dateFlag("open-on", c.OpenOn); err != nil {
		return matcher, err
	}
	day, err := dateFlag("as-of", c.AsOf)
	if day != "" {
		matcher.AsOf = day.End()
	}
	return matcher, err
}

// dateFlag reads a date as it was typed. An empty one stays empty.
func dateFlag(name, text string) (register.Date, error) {
	if text == "" {
		return "", nil
	}
	day, err := typed.Date(text)
	if err != nil {
		return "", fmt.Errorf("--%s: %w", name, err)
	}
	return register.DateOf(day), nil
}

// read takes the file in whole, so that a pipe does as well.
func (c *matchCommand) read(ctx context.Context) (*listing.List, error) {
	name, source := "standard input", os.Stdin
	if c.Path != "-" {
		file, err := os.Open(c.Path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		name, source = filepath.Base(c.Path), file
	}
	content, err := io.ReadAll(io.LimitReader(source, matchLimits.TextBytes+1))
	if err != nil {
		return nil, err
	}
	if int64(len(content)) > matchLimits.TextBytes {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", name, matchLimits.TextBytes>>20)
	}
	options := listing.Options{Limits: matchLimits, Encoding: c.Encoding, Worksheet: c.Worksheet, HasNoHeader: c.NoHeader}
	return listing.Read(ctx, sheet.File{Name: name, Data: bytes.NewReader(content), Size: int64(len(content))}, options)
}

func (c *matchCommand) match(ctx context.Context, s *session, matcher matching.Matcher, list *listing.List, output matching.Output) error {
	columns, err := matcher.Guess(ctx, list)
	if err != nil {
		return err
	}
	if err := c.Columns.apply(list, matcher.Subject.Kind, columns); err != nil {
		return err
	}
	s.printColumns(list, columns)

	progress := &progressDisplay{out: s.stderr}
	outcomes, err := matcher.Match(ctx, list, columns, func(done int) {
		progress.show(queue.Progress{Stage: "Matching", Done: int64(done), Total: int64(len(list.Rows))})
	})
	progress.clear()
	if err != nil {
		return err
	}
	if err := matcher.Write(ctx, s.stdout, list, outcomes, output); err != nil {
		return err
	}
	counts := matching.Tally(outcomes)
	s.warnf("Rows: %d sure, %d unsure and %d not found.\n", counts[api.Sure], counts[api.Unsure], counts[api.None])
	if slices.ContainsFunc(list.Rows, func(row listing.Row) bool { return row.IsDamaged }) {
		return statusError{error: errors.New("some rows could not be read"), status: statusRowsRefused}
	}
	return nil
}

func (s *session) printColumns(list *listing.List, columns listing.Columns) {
	for _, note := range list.Notes {
		s.warnf("note: %s\n", note)
	}
	if list.HeaderLine == 0 {
		s.warnf("%s has no headings. Its columns are taken as:\n", list.Source)
	} else {
		s.warnf("%s has headings on line %d. Its columns are taken as:\n", list.Source, list.HeaderLine)
	}
	for column, role := range columns {
		s.warnf("  %q: %s\n", list.Headings[column], cmp.Or(role.Label(), "not used"))
	}
}
