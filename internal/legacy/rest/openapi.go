package rest

import (
	"net/http"
	"reflect"
	"regexp"
	"strings"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/gias-register/gias/internal/base/version"
	"github.com/gias-register/gias/internal/legacy"
)

type openAPI struct {
	OpenAPI    string                          `json:"openapi"`
	Info       map[string]string               `json:"info"`
	Servers    []map[string]string             `json:"servers"`
	Security   []map[string][]string           `json:"security"`
	Paths      map[string]map[string]operation `json:"paths"`
	Components struct {
		Schemas         map[string]*jsonschema.Schema `json:"schemas"`
		SecuritySchemes map[string]map[string]string  `json:"securitySchemes"`
	} `json:"components"`
}

type operation struct {
	Summary     string             `json:"summary"`
	Parameters  []parameter        `json:"parameters,omitempty"`
	RequestBody *payload           `json:"requestBody,omitempty"`
	Responses   map[string]payload `json:"responses"`
}

type parameter struct {
	Name     string            `json:"name"`
	In       string            `json:"in"`
	Required bool              `json:"required"`
	Schema   map[string]string `json:"schema"`
}

type payload struct {
	Description string           `json:"description"`
	Content     map[string]media `json:"content"`
}

type media struct {
	Schema *jsonschema.Schema `json:"schema,omitempty"`
}

func describe(services *legacy.Services) http.Handler {
	build := sync.OnceValues(newOpenAPI)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		description, err := build()
		if err != nil {
			sendError(w, legacy.Explain(r.Context(), err))
			return
		}
		description.Servers = []map[string]string{{"url": services.BaseURL(w, r) + strings.TrimSuffix(Prefix, "/")}}
		sendJSON(w, http.StatusOK, description)
	})
}

// newOpenAPI derives the description from the routes and their types, so that it cannot fall behind them.
func newOpenAPI() (openAPI, error) {
	d := openAPI{
		OpenAPI: "3.1.0", Paths: map[string]map[string]operation{}, Security: []map[string][]string{{"basic": {}}},
		Info: map[string]string{"title": "gias: the old service's REST interface", "version": version.String()},
	}
	d.Components.SecuritySchemes = map[string]map[string]string{"basic": {"type": "http", "scheme": "basic"}}
	establishment, err := establishmentSchema()
	if err != nil {
		return d, err
	}
	d.Components.Schemas = map[string]*jsonschema.Schema{"Establishment": establishment}
	options := &jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[Establishment](): {Ref: "#/components/schemas/Establishment"},
		reflect.TypeFor[struct{}]():      {Types: []string{"null"}},
		reflect.TypeFor[looseNumber]():   {Types: []string{"integer", "string", "null"}},
		reflect.TypeFor[Filters](): {Types: []string{"object", "null"}, Description: "Named after an Establishment's members: " +
			"lists of ids such as typeIds, urns, and bounds such as openDateMin and statutoryHighAgeMax."},
	}}
	for _, named := range []reflect.Type{reflect.TypeFor[Problem](), reflect.TypeFor[Address](), reflect.TypeFor[Member](), reflect.TypeFor[Lookup]()} {
		if d.Components.Schemas[named.Name()], err = jsonschema.ForType(named, options); err != nil {
			return d, err
		}
		options.TypeSchemas[named] = &jsonschema.Schema{Ref: "#/components/schemas/" + named.Name()}
	}
	for _, r := range routes {
		described, err := r.describe(options)
		if err != nil {
			return d, err
		}
		d.Paths["/"+r.path] = map[string]operation{strings.ToLower(r.method): described}
	}
	return d, nil
}

var (
	pathParameter    = regexp.MustCompile(`\{(\w+)\}`)
	integerParameter = regexp.MustCompile(`^(urn|uid|gid|skip|take)$`)
)

func (r route) describe(options *jsonschema.ForOptions) (described operation, err error) {
	asJSON := func(description string, t reflect.Type) payload {
		schema, schemaErr := jsonschema.ForType(t, options)
		if schemaErr != nil {
			err = schemaErr
		}
		return payload{description, map[string]media{"application/json": {schema}}}
	}
	described = operation{Summary: r.summary, Responses: map[string]payload{
		"200": {"The file.", map[string]media{"*/*": {}}},
		"401": {"Bad credentials.", map[string]media{"text/html": {}}},
		"default": asJSON("400 bad input, 403 not a partner, 404 not found, 429 over quota (see Retry-After), 503 unavailable.",
			reflect.TypeFor[Problem]()),
	}}
	if r.reply != nil {
		described.Responses["200"] = asJSON(r.summary+".", r.reply)
	}
	if r.body != nil {
		described.RequestBody = new(asJSON("Names may be in any letter case.", r.body))
	}
	add := func(name, in string) {
		kind := "string"
		if integerParameter.MatchString(name) {
			kind = "integer"
		}
		described.Parameters = append(described.Parameters, parameter{name, in, in == "path", map[string]string{"type": kind}})
	}
	for _, match := range pathParameter.FindAllStringSubmatch(r.path, -1) {
		add(match[1], "path")
	}
	for _, name := range r.query {
		add(name, "query")
	}
	return described, err
}
