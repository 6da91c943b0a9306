// Package matching takes a whole list through the matcher, for the command, the page and the reconciliation service.
package matching

import (
	"context"
	"slices"
	"strconv"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/listing"
	"github.com/gias-register/gias/internal/register"
)

const (
	// MaxCandidates is the most that the matcher gives for a row.
	MaxCandidates = 10
	// batchSize keeps a call within the limits on a body and on cost, whatever its rows hold.
	batchSize = 200
	// longestCell is enough of a cell for the matcher to see that it is too long.
	longestCell = 301
	callsAtOnce = 2
)

// Subject is the kind of record that rows are matched to.
type Subject struct {
	*listing.Kind
	Table *register.Table
	// Path gives a record's page.
	Path func(key int) string
	// lookUp is the field that takes a list of keys.
	lookUp string
	extras []Field
}

// The subjects.
var (
	Schools = &Subject{Kind: listing.Schools, Table: register.Establishments, Path: ui.EstablishmentPath, lookUp: "establishmentsByUrn", extras: []Field{
		fieldAt("DfE number", register.TypeText, "dfeNumber"),
		fieldAt("Is open", register.TypeBoolean, "isOpen"),
		fieldAt("Latitude", register.TypeDecimal, "location", "latitude"),
		fieldAt("Longitude", register.TypeDecimal, "location", "longitude"),
	}}
	Groups = &Subject{Kind: listing.Groups, Table: register.Groups, Path: ui.GroupPath, lookUp: "groupsByUid", extras: []Field{
		fieldAt("Is open", register.TypeBoolean, "isOpen"),
	}}
)

// Matcher asks about one subject, at one time.
type Matcher struct {
	API     api.Client
	Subject *Subject
	// OpenOn is the day that the rows describe, and AsOf the time of the register. Either may be zero.
	OpenOn register.Date
	AsOf   time.Time
}

// Guess works out a list's columns.
func (m Matcher) Guess(ctx context.Context, list *listing.List) (listing.Columns, error) {
	found, err := api.AuthorityNames(ctx, m.API)
	if err != nil {
		return nil, err
	}
	names := make([]string, len(found.Authorities))
	for i, authority := range found.Authorities {
		names[i] = authority.Name
	}
	return m.Subject.Guess(list, names), nil
}

// Explain returns each row's best candidates, with reasons and details.
func (m Matcher) Explain(ctx context.Context, rows []listing.Description, candidates int) (matches []api.Match, err error) {
	for batch := range slices.Chunk(rows, batchSize) {
		more, err := m.ask(ctx, batch, candidates, true)
		if err != nil {
			return nil, err
		}
		matches = append(matches, more...)
	}
	return matches, nil
}

func (m Matcher) ask(ctx context.Context, rows []listing.Description, candidates int, explained bool) (matches []api.Match, err error) {
	for _, row := range rows {
		for role, cell := range row {
			if len(cell) > longestCell {
				characters := []rune(cell)
				row[role] = string(characters[:min(longestCell, len(characters))])
			}
		}
	}
	if m.Subject == Groups {
		var found *api.MatchGroupsResponse
		found, err = api.MatchGroups(ctx, m.API, rows, candidates, explained, m.AsOf)
		matches = found.Matches
	} else {
		var found *api.MatchEstablishmentsResponse
		found, err = api.MatchEstablishments(ctx, m.API, rows, candidates, explained, m.OpenOn, m.AsOf)
		matches = found.Matches
	}
	if err == nil && len(matches) != len(rows) {
		err = fault.New(fault.Unavailable, "the server answered %d of %d rows", len(matches), len(rows))
	}
	return matches, err
}

// Chosen is the verdict on a row for which a person has picked a candidate.
const Chosen api.Verdict = "CHOSEN"

// Outcome is what a row was matched to. Key is zero if that is nothing.
type Outcome struct {
	Verdict    api.Verdict
	Key        int     `json:",omitempty"`
	Name       string  `json:",omitempty"`
	Score      float64 `json:",omitempty"`
	CurrentKey int     `json:",omitempty"`
}

func outcomeOf(verdict api.Verdict, candidate api.Candidate) Outcome {
	return Outcome{Verdict: verdict, Key: candidate.Record.Key, Name: candidate.Record.Name, Score: candidate.Score, CurrentKey: candidate.Current.Key}
}

// Match returns the outcome of every row, and tells progress how many are done.
func (m Matcher) Match(ctx context.Context, list *listing.List, columns listing.Columns, progress func(done int)) ([]Outcome, error) {
	outcomes := make([]Outcome, len(list.Rows))
	calls, ctx := errgroup.WithContext(ctx)
	calls.SetLimit(callsAtOnce)
	var counting sync.Mutex
	done := 0
	for from := 0; from < len(list.Rows) && ctx.Err() == nil; from += batchSize {
		calls.Go(func() error {
			matches, err := m.ask(ctx, m.describe(list.Rows[from:min(from+batchSize, len(list.Rows))], columns), 1, false)
			if err != nil {
				return err
			}
			for i, match := range matches {
				outcomes[from+i] = Outcome{Verdict: api.None}
				if len(match.Candidates) > 0 {
					outcomes[from+i] = outcomeOf(match.Verdict, match.Candidates[0])
				}
			}
			counting.Lock()
			defer counting.Unlock()
			done += len(matches)
			progress(done)
			return nil
		})
	}
	if err := calls.Wait(); err != nil || done == len(outcomes) {
		return outcomes, err
	}
	return nil, context.Cause(ctx)
}

func (m Matcher) describe(rows []listing.Row, columns listing.Columns) []listing.Description {
	descriptions := make([]listing.Description, len(rows))
	for i, row := range rows {
		descriptions[i] = m.Subject.Describe(row, columns)
	}
	return descriptions
}

// Tally counts outcomes by verdict.
func Tally(outcomes []Outcome) map[api.Verdict]int {
	counts := map[api.Verdict]int{}
	for _, outcome := range outcomes {
		counts[outcome.Verdict]++
	}
	return counts
}

// Detail is a line that tells a candidate from its namesakes.
func (s *Subject) Detail(candidate api.Candidate) string {
	record := candidate.Record
	place := ui.Join(", ", record.Address.Street, record.Address.Town, record.Address.Postcode)
	state := record.Status.Name
	if record.CloseDate != "" {
		state += " (" + ui.Date(record.CloseDate) + ")"
	}
	if now := candidate.Current; now.Key != 0 && now.Key != record.Key {
		state += ", now " + now.Name + ", URN " + strconv.Itoa(now.Key)
	}
	return ui.Join(" · ", s.key().Label+" "+strconv.Itoa(record.Key), record.Type.Name, place, record.LocalAuthority.Name, state)
}

func (s *Subject) key() *register.Field { return s.Table.Fields[0] }
