package ui

import (
	"net/url"

	"github.com/gias-register/gias/frontend/api"
)

// StartExport returns the way to the page on which a file is awaited, or nil if the form now says why there is none.
// The title names the file. Results is the address of the search that it holds, if it has one.
func StartExport(r *Request, form *Form, query api.ExtractQueryInput, format api.ExtractFormat, title, results string) (Reply, error) {
	started, err := api.StartExport(r.Context(), r.API, query, format, title)
	if err := form.Absorb(err); err != nil || form.Failed() || !form.Accepts(started.StartExport.UserErrors) {
		return nil, err
	}
	return Redirect{To: Address("/exports/"+url.PathEscape(started.StartExport.File.Id), url.Values{"of": {results}})}, nil
}
