package mirror

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/upstream"
)

const (
	// pageRetries carries a long revision over a dropped connection or a rate limit.
	pageRetries = 3
	// listenFor is how long one stream is kept, which bounds the time for which one that has gone silent is trusted.
	listenFor = time.Minute
)

// source is the register that is copied.
type source struct {
	address string
	scope   Scope
	// Only pages are asked for again at once. Whatever else fails ends the attempt.
	pages, single, streams, files *upstream.Client
}

func newSource(address string, filter Filter) (*source, error) {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return nil, fault.New(fault.BadInput, "the register's address must begin with http:// or https://")
	}
	parsed.Path, parsed.RawQuery, parsed.Fragment = strings.TrimSuffix(strings.TrimSuffix(parsed.Path, "/"), "/graphql"), "", ""
	host := parsed.Host
	return &source{
		address: parsed.String(), scope: filter.Scope,
		pages:   upstream.New(upstream.Config{Service: host, Retries: pageRetries, RetryWait: firstWait}),
		single:  upstream.New(upstream.Config{Service: host}),
		streams: upstream.New(upstream.Config{Service: host, Timeout: listenFor}),
		// A download is bounded by its own size.
		files: upstream.New(upstream.Config{Service: host, Timeout: math.MaxInt64, MaxBytes: math.MaxInt64, FollowRedirects: true}),
	}, nil
}

type operation struct {
	Query     string    `json:"query"`
	Variables variables `json:"variables"`
	// atLeast makes a node that is behind this revision wait a moment for it.
	atLeast int
}

type variables struct {
	Since  int         `json:"since,omitempty"`
	After  string      `json:"after,omitempty"`
	Filter *feedFilter `json:"filter,omitempty"`
}

type feedFilter struct {
	Scope

	Records []string `json:"records,omitempty"`
}

func (s *source) post(ctx context.Context, op operation) (*http.Request, error) {
	body, err := json.Marshal(op)
	if err != nil {
		return nil, err
	}
	request, err := upstream.NewRequest(ctx, http.MethodPost, s.address+"/graphql", bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if op.atLeast > 0 {
		request.Header.Set("Gias-Min-Revision", strconv.Itoa(op.atLeast))
	}
	return request, nil
}

type answer[Data any] struct {
	Data   *Data
	Errors []struct {
		Message    string
		Extensions struct{ Code fault.Code }
	}
}

// ask runs a query, and returns its first error as a fault.
func ask[Data any](ctx context.Context, s *source, through *upstream.Client, op operation) (*Data, error) {
	request, err := s.post(ctx, op)
	if err != nil {
		return nil, err
	}
	var got answer[Data]
	_, err = through.JSON(request, &got)
	if refusal, ok := errors.AsType[*upstream.StatusError](err); ok {
		_ = json.Unmarshal(refusal.Body, &got) // A proxy's refusal is no GraphQL answer, and then the status says enough.
	}
	switch {
	case len(got.Errors) == 0 && (err != nil || got.Data != nil):
		return got.Data, err
	case len(got.Errors) == 0:
		return nil, fault.New(upstream.Refused, "the register's address does not answer as gias does")
	}
	code, message := got.Errors[0].Extensions.Code, got.Errors[0].Message
	if code == fault.Internal {
		code = fault.Unavailable
	}
	return nil, fault.New(code, "the register says: %s", message)
}

// description is what tells whether a copy is still one of this register.
type description struct {
	// origin is when the register's first change was made, or empty. Another register may have the same revisions.
	origin string
	// fields has the names of the fields of each kind of record that was asked about.
	fields map[string][]string
}

// describe also has the server check the filter, before anything is loaded under it.
func (s *source) describe(ctx context.Context, tables []table) (description, error) {
	var query strings.Builder
	query.WriteString(`query MirrorDescription($filter: ChangeFilter) {
		first: changes(first: 1) { nodes { appliedAt } } checked: recentChanges(filter: $filter, first: 1) { __typename }`)
	for _, t := range tables {
		fmt.Fprintf(&query, " %s: fields(record: %[1]s) { name }", t.Record)
	}
	data, err := ask[map[string]json.RawMessage](ctx, s, s.single, operation{Query: query.String() + "}", Variables: variables{Filter: &feedFilter{Scope: s.scope}}})
	if err != nil {
		return description{}, err
	}

	found := description{fields: map[string][]string{}}
	var first struct{ Nodes []struct{ AppliedAt string } }
	if err = json.Unmarshal((*data)["first"], &first); len(first.Nodes) > 0 {
		found.origin = first.Nodes[0].AppliedAt
	}
	for _, t := range tables {
		var fields []struct{ Name string }
		err = errors.Join(err, json.Unmarshal((*data)[t.Record], &fields))
		for _, field := range fields {
			found.fields[t.Record] = append(found.fields[t.Record], field.Name)
		}
	}
	return found, err
}

const pageQuery = `query MirrorChanges($since: Int! = 0, $after: String, $filter: ChangeFilter) {
	revision
	changes(sinceRevision: $since, after: $after, filter: $filter, exact: true) {
		pageInfo { hasNextPage endCursor }
		nodes { revision kind record key { field value } field newValue values { field value } }
	}
}`

type page struct {
	Revision int
	Changes  struct {
		PageInfo struct {
			HasNextPage bool
			EndCursor   string
		}
		Nodes []change
	}
}

type change struct {
	Revision            int
	Kind, Record, Field string
	NewValue            *string
	Key, Values         []struct{ Field, Value string }
}

// page reads the changes after a revision and a cursor, neither of which is beyond the revision reached.
// It returns a [staleError] if the register does not have them.
func (s *source) page(ctx context.Context, tables []table, from variables, reached int) (*page, error) {
	from.Filter = &feedFilter{Scope: s.scope}
	for _, t := range tables {
		from.Filter.Records = append(from.Filter.Records, t.Record)
	}
	found, err := ask[page](ctx, s, s.pages, operation{Query: pageQuery, Variables: from})
	if fault.CodeOf(err) != fault.UnknownRevision {
		return found, err
	}
	// Behind a load balancer, the node that answered may only have been a moment behind the last.
	if found, again := ask[page](ctx, s, s.single, operation{Query: pageQuery, Variables: from, atLeast: reached}); again == nil {
		return found, nil
	}
	return nil, staleError(err.Error())
}

// listen sends the latest revision whenever the server announces one, until ctx ends. It is only a hint.
func (s *source) listen(ctx context.Context) <-chan int {
	news := make(chan int, 1)
	go func() {
		for ctx.Err() == nil {
			began := time.Now()
			_ = s.stream(ctx, func(revision int) { // Polling reports an outage.
				select {
				case <-news:
				default:
				}
				news <- revision
			})
			rest(ctx, time.Second-time.Since(began))
		}
	}()
	return news
}

func (s *source) stream(ctx context.Context, hear func(revision int)) error {
	request, err := s.post(ctx, operation{Query: "subscription MirrorRevision { revision }"})
	if err != nil {
		return err
	}
	request.Header.Set("Accept", "text/event-stream")
	return s.streams.Do(request, func(_ http.Header, body io.Reader) error {
		lines := bufio.NewScanner(body)
		for lines.Scan() {
			var event answer[struct{ Revision int }]
			if data, ok := bytes.CutPrefix(lines.Bytes(), []byte("data:")); ok && json.Unmarshal(data, &event) == nil && event.Data != nil {
				hear(event.Data.Revision)
			}
		}
		return lines.Err()
	})
}
