package public

import (
	"net/http"
	"time"

	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/register"
)

const asOfField = "as-of"

// view is the day as of which a record's page shows it. With no date, that is now.
type view struct {
	form *ui.Form
	date register.Date
}

func viewOf(r *ui.Request) view {
	v := view{form: r.Typed()}
	v.date = v.form.Date(asOfField, "The date")
	v.form.SetDate(asOfField, v.date)
	if v.date > register.Today(time.Now()) {
		v.form.Fail(asOfField, "The date must be today or in the past")
		v.date = ""
	}
	return v
}

// instant is the end of the day, so that the day's own changes show.
func (v view) instant() time.Time {
	if v.date == "" || v.date == register.Today(time.Now()) {
		return time.Time{}
	}
	return v.date.AddDate(0, 0, 1).Start().Add(-time.Microsecond)
}

func (v view) missing(name, path string) ui.Page {
	return ui.Page{
		Status: http.StatusNotFound, Title: "No version from that date", Caption: name, Narrow: true, Back: path,
		Body: noPastVersion(name, path, v.date),
	}
}
