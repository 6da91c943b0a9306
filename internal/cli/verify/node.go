package verify

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/hashicorp/go-retryablehttp"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/register"
)

// listings are the connections that list every public record of a table.
var listings = []struct {
	table *register.Table
	field string
}{
	{register.Establishments, "establishments("},
	{register.Groups, "groups("},
	{register.Governors, "governors(filter: {includeHistoric: true}, "},
}

// Node pages through all that a running node lists, which comes from its search index and its memory,
// and compares each page with the public views at the revision that the page reports.
func Node(ctx context.Context, pool *pgxpool.Pool, url string) (Finding, error) {
	client := retryablehttp.NewClient() // It waits out the node's rate limit.
	client.Logger, client.HTTPClient.Timeout = nil, time.Minute
	n := &node{
		pool: pool, client: client, endpoint: strings.TrimSuffix(strings.TrimSuffix(url, "/"), "/graphql") + "/graphql",
		finding: Finding{Check: url + " serves what is published", Derived: true},
	}
	for _, listing := range listings {
		if err := n.compareAll(ctx, listing.table, listing.field); err != nil {
			return n.finding, fmt.Errorf("read %s: %w", url, err)
		}
	}
	return n.finding, nil
}

type node struct {
	pool     *pgxpool.Pool
	client   *retryablehttp.Client
	endpoint string
	finding  Finding
}

// plainFields returns the fields that GraphQL serves just as they are stored, and how to select and find each.
func plainFields(table *register.Table) (fields []*register.Field, selection string, paths []string) {
	var selections []string
	for _, field := range table.Public {
		plain := field.Type == register.TypeText || field.Type == register.TypeInteger || field.Type == register.TypeDate
		if !plain && field.Type != register.TypeCode || field.Resolved || field.Part != nil && field.Part.Optional {
			continue
		}
		path := []string{field.Name}
		if field.Part != nil {
			path = []string{field.Part.Name, field.Name}
		}
		if field.Type == register.TypeCode {
			path = append(path, "code")
		}
		fields, paths = append(fields, field), append(paths, strings.Join(path, "."))
		selections = append(selections, strings.Join(path, "{")+strings.Repeat("}", len(path)-1))
	}
	return fields, strings.Join(selections, " "), paths
}

func (n *node) compareAll(ctx context.Context, table *register.Table, listing string) error {
	fields, selection, paths := plainFields(table)
	for after := "null"; ; {
		reply, err := n.ask(ctx, fmt.Sprintf(
			"{page: %sfirst: 100, after: %s) {totalCount pageInfo {hasNextPage endCursor} nodes {%s}}}", listing, after, selection))
		if err != nil {
			return err
		}
		page := reply.Get("data.page")
		published := sharing.Selection{Table: table, Revision: int(reply.Get("extensions.revision").Int()), Fields: fields}
		if after == "null" {
			if err := n.compareCount(ctx, published, int(page.Get("totalCount").Int())); err != nil {
				return err
			}
		}
		if err := n.comparePage(ctx, published, paths, page.Get("nodes").Array()); err != nil {
			return err
		}
		if !page.Get("pageInfo.hasNextPage").Bool() {
			return nil
		}
		after = strconv.Quote(page.Get("pageInfo.endCursor").String())
	}
}

func (n *node) compareCount(ctx context.Context, published sharing.Selection, listed int) error {
	count := 0
	published.Fields = published.Fields[:1]
	err := sharing.Read(ctx, n.pool, published, func(register.Values) error { count++; return nil })
	if count != listed {
		n.finding.Note(fmt.Sprintf("%d %s records listed of %d", listed, published.Table.Name, count))
	}
	return err
}

func (n *node) comparePage(ctx context.Context, published sharing.Selection, paths []string, records []gjson.Result) error {
	table := published.Table
	published.By = table.Fields[0]
	for _, record := range records {
		published.IDs = append(published.IDs, int(record.Get(paths[0]).Int()))
	}
	stored := map[int]register.Values{}
	err := sharing.Read(ctx, n.pool, published, func(values register.Values) error {
		stored[values.Int(published.By)] = values
		return nil
	})
	if err != nil {
		return err
	}
	for i, id := range published.IDs {
		for j, field := range published.Fields {
			if records[i].Get(paths[j]).String() != stored[id].Get(field) {
				n.finding.Note(field.Name + " of " + table.Describe(register.Key{ID: id}))
				break
			}
		}
	}
	return nil
}

func (n *node) ask(ctx context.Context, query string) (gjson.Result, error) {
	body, err := json.Marshal(map[string]string{"query": query})
	if err != nil {
		return gjson.Result{}, err
	}
	request, err := retryablehttp.NewRequestWithContext(ctx, http.MethodPost, n.endpoint, bytes.NewReader(body))
	if err != nil {
		return gjson.Result{}, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := n.client.Do(request)
	if err != nil {
		return gjson.Result{}, err
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(response.Body); err != nil {
		return gjson.Result{}, err
	}
	reply := gjson.ParseBytes(body)
	if !reply.Get("data.page").IsObject() {
		return reply, fmt.Errorf("it gave no list of records: %s %s", response.Status, reply.Get("errors.0.message"))
	}
	return reply, nil
}
