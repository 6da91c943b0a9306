// Package rest serves the reading routes of the old service's REST interface.
package rest

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"reflect"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/access/quota"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/httpfault"
	"github.com/gias-register/gias/internal/legacy"
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/serve/telemetry"
	"github.com/gias-register/gias/workflow/rules"
)

// Prefix is where the routes are.
const Prefix = "/edubase/rest/"

const maxBodyBytes = 256 << 10

// route declares one route, for both the router and the OpenAPI description.
type route struct {
	method, path, summary string
	// query names the query's parameters.
	query []string
	// cost is that of a call or, for a search, of each record that it asks for.
	cost        int
	body, reply reflect.Type
	serve       func(*call) error
}

// call is one authenticated request.
type call struct {
	*legacy.Services
	*published.Snapshot

	ctx   context.Context
	w     http.ResponseWriter
	r     *http.Request
	route *route
	// shared holds, by trust and then by governor, the postings that have been read.
	shared map[int]map[int][]SharedPosting
	book   *rules.Book
}

func get[Reply any](path, summary string, cost int, read func(*call) (Reply, error), query ...string) route {
	return route{
		method: http.MethodGet, path: path, summary: summary, query: query, cost: cost, reply: reflect.TypeFor[Reply](),
		serve: func(c *call) error { return answer(c, 1, read) },
	}
}

// sized is a body that says how many records it asks for.
type sized interface{ size() int }

func post[Body sized, Reply any](path, summary string, cost int, read func(*call, Body) (Reply, error)) route {
	return route{
		method: http.MethodPost, path: path, summary: summary, cost: cost, body: reflect.TypeFor[Body](), reply: reflect.TypeFor[Reply](),
		serve: func(c *call) error {
			var body Body
			if err := c.decode(&body); err != nil {
				return err
			}
			return answer(c, body.size(), func(c *call) (Reply, error) { return read(c, body) })
		},
	}
}

func answer[Reply any](c *call, records int, read func(*call) (Reply, error)) error {
	if err := c.charge(records); err != nil {
		return err
	}
	return c.Read(c.ctx, func(snapshot *published.Snapshot) error {
		c.Snapshot, c.shared = snapshot, map[int]map[int][]SharedPosting{}
		reply, err := read(c)
		if err == nil {
			c.w.Header().Set("Gias-Revision", strconv.Itoa(snapshot.Revision()))
			sendJSON(c.w, http.StatusOK, reply)
		}
		return err
	})
}

func (c *call) charge(records int) error {
	telemetry.NoteOperation(c.ctx, c.route.path)
	return c.Meter.Charge(c.ctx, c.w.Header(), quota.Call{Interface: quota.REST, Operation: c.route.path, Cost: records * c.route.cost})
}

func (c *call) decode(body any) error {
	err := json.NewDecoder(http.MaxBytesReader(c.w, c.r.Body, maxBodyBytes)).Decode(body)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mistyped.Field != "" {
		name := mistyped.Field[strings.LastIndex(mistyped.Field, ".")+1:]
		return fault.Invalid(name, "%s cannot be this %s.", name, mistyped.Value)
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return fault.New(fault.LimitExceeded, "A body can have at most %d bytes.", maxBodyBytes)
	}
	switch {
	case errors.Is(err, io.EOF):
		return nil
	case err != nil && fault.CodeOf(err) == fault.Internal:
		return fault.New(fault.BadInput, "The body must be a JSON object.")
	default:
		return err
	}
}

// param returns a query parameter, whose name may be in any letter case.
func (c *call) param(name string) string {
	for given, values := range c.r.URL.Query() {
		if strings.EqualFold(given, name) {
			return strings.TrimSpace(values[0])
		}
	}
	return ""
}

// number returns a path or query parameter, or nil if it is absent.
func (c *call) number(name string) (*int, error) {
	text := c.r.PathValue(name)
	if text == "" {
		if text = c.param(name); text == "" {
			return nil, nil
		}
	}
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return nil, fault.Invalid(name, "%s must be a whole number, not %.40q.", name, text)
	}
	return new(int(n)), nil
}

// record loads the record whose key is the named parameter.
func record[T any](c *call, name string, load func(int) (*T, error)) (*T, error) {
	key, err := c.number(name)
	if err != nil {
		return nil, err
	}
	if key == nil {
		return nil, fault.Invalid(name, "%s is required.", name)
	}
	found, err := load(*key)
	if err == nil && found == nil {
		err = fault.New(fault.NotFound, "Unknown %s", strings.ToUpper(name))
	}
	return found, err
}

// Problem is the body of an error.
type Problem struct {
	Code    string  `json:"code"`
	Message string  `json:"message"`
	Fields  *string `json:"fields"`
}

func sendError(w http.ResponseWriter, cause *fault.Error) {
	if cause.Code == fault.Unauthenticated {
		// Clients tell bad credentials from an unknown user by whether the body is HTML.
		w.Header().Set("WWW-Authenticate", `Basic realm="gias", charset="UTF-8"`)
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(http.StatusUnauthorized)
		w.Write([]byte("<!DOCTYPE html><html><title>Unauthorized</title><body><h1>Bad credentials</h1></body></html>\n"))
		return
	}
	problem := Problem{Code: string(cause.Code), Message: cause.Message}
	if cause.Field != "" {
		problem.Fields = &cause.Field
	}
	sendJSON(w, httpfault.Status(cause), problem)
}

func sendJSON[T any](w http.ResponseWriter, status int, reply T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(reply) // Only a client that has gone can make this fail.
}
