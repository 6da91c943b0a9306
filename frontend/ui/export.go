package ui

import (
	"net/url"

	"github.com/gias-register/gias/frontend/api"
)

// StartExport returns the way to the page on which a file is awaited, or nil if the form now says why there is none.
func StartExport(r *Request, form *Form, query api.ExtractQueryInput, format api.ExtractFormat) (Reply, error) {
	started, err := api.StartExport(r.Context(), r.API, query, format)
	if err := form.Absorb(err); err != nil || form.Failed() || !form.Accepts(started.StartExport.UserErrors) {
		return nil, err
	}
	return Redirect{To: "/exports/" + url.PathEscape(started.StartExport.File.Id)}, nil
}
