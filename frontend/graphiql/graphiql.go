// Package graphiql serves the GraphiQL explorer, which loads nothing from outside the binary.
package graphiql

import (
	"embed"
	"html/template"
	"io/fs"
	"net/http"

	"github.com/gias-register/gias/frontend/assets"
)

//go:embed page.html examples
var files embed.FS

var pageTemplate = template.Must(template.ParseFS(files, "page.html"))

// The editor writes its own styles, and the stylesheet holds its fonts.
const policy = "default-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self' data:; img-src 'self' data:; " +
	"frame-ancestors 'none'; base-uri 'none'"

type page struct {
	Built         bool
	Script, Style string
	Settings      settings
}

type settings struct {
	Endpoint string   `json:"endpoint"`
	Examples []string `json:"examples"`
}

// Handler serves the explorer for the API at endpoint. It needs assets.Handler to be mounted too.
func Handler(endpoint string) http.Handler {
	settings := settings{Endpoint: endpoint, Examples: Examples()}
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("Cache-Control", "no-cache")
		// The only way to fail is that the client has gone.
		_ = pageTemplate.Execute(w, page{
			Built:    assets.Built(),
			Script:   assets.URL("graphiql.js"),
			Style:    assets.URL("graphiql.css"),
			Settings: settings,
		})
	})
}

// Examples returns the queries that a first visit opens, one a tab.
func Examples() []string {
	// Reading what is embedded cannot fail.
	names, _ := fs.Glob(files, "examples/*.graphql")
	queries := make([]string, len(names))
	for i, name := range names {
		query, _ := files.ReadFile(name)
		queries[i] = string(query)
	}
	return queries
}
