package public

import (
	"net/http"

	"github.com/gias-register/gias/frontend/ui"
)

// missingThen is the page of a record that the register did not hold on the day asked for.
func missingThen(r *ui.Request, name string) ui.Page {
	return ui.Page{
		Status: http.StatusNotFound, Title: "No version from that date", Caption: name, Narrow: true, Body: noPastVersion(name, r.URL.Path, r.AsOf),
	}
}
