package apptest

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

// Vars are an operation's variables.
type Vars = map[string]any

// Client sends requests to a node.
type Client struct {
	// URL is the node's address, with no path.
	URL string

	tb     testing.TB
	http   *http.Client
	header http.Header
}

// WithHeader returns a client that adds a header to each request.
func (c *Client) WithHeader(name, value string) *Client {
	next := *c
	if next.header = c.header.Clone(); next.header == nil {
		next.header = http.Header{}
	}
	next.header.Set(name, value)
	return &next
}

// WithToken returns a client that is signed in with a bearer token.
func (c *Client) WithToken(token string) *Client {
	return c.WithHeader("Authorization", "Bearer "+token)
}

// Reply is an HTTP response with its body read.
type Reply struct {
	Status int
	Header http.Header
	Body   string
}

// Get reads a path in the body's JSON, such as "errors.0.extensions.code".
func (r Reply) Get(path string) gjson.Result { return gjson.Get(r.Body, path) }

// ErrorCode returns the code of the first GraphQL error, if there is one.
func (r Reply) ErrorCode() string { return r.Get("errors.0.extensions.code").String() }

// Send makes a request for a path. A body is sent as JSON, unless the client has another Content-Type.
func (c *Client) Send(method, path string, body []byte) Reply {
	c.tb.Helper()
	request, err := http.NewRequestWithContext(c.tb.Context(), method, c.URL+path, bytes.NewReader(body))
	require.NoError(c.tb, err)
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	for name := range c.header {
		request.Header.Set(name, c.header.Get(name))
	}
	response, err := c.http.Do(request)
	require.NoError(c.tb, err)
	defer response.Body.Close()
	read, err := io.ReadAll(response.Body)
	require.NoError(c.tb, err)
	return Reply{Status: response.StatusCode, Header: response.Header, Body: string(read)}
}

// Post sends a GraphQL operation, and returns the whole reply.
func (c *Client) Post(query string, variables Vars) Reply {
	c.tb.Helper()
	body, err := json.Marshal(Vars{"query": query, "variables": variables})
	require.NoError(c.tb, err)
	return c.Send(http.MethodPost, "/graphql", body)
}

// Query sends a GraphQL operation that must succeed, and returns its data.
func (c *Client) Query(query string, variables Vars) gjson.Result {
	c.tb.Helper()
	reply := c.Post(query, variables)
	require.False(c.tb, reply.Get("errors").Exists(), reply.Body)
	require.Equal(c.tb, http.StatusOK, reply.Status, reply.Body)
	return reply.Get("data")
}
