package ui

import (
	"context"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/internal/register"
)

// AsOfField is the parameter that makes a page show what the register said at the end of a day.
const AsOfField = "as-of"

// DayField asks for that day.
var DayField = Field{Name: AsOfField, Label: "Date", Hint: "For example, 1 9 2025", Control: DateBoxes}

// datedSections are the first parts of the addresses whose pages are [Dated].
var datedSections = []string{
	"", "search", "suggestions", "establishments", "groups", "governors", "local-authorities", "changes", "downloads",
}

// Dated lets a page show the past. Its handler gives [Request.Instant] to the API, and passes its links through [Keep].
// A day that cannot be shown gets a page that asks for another, so that the present never passes for it.
func Dated(handle Handler) Handler {
	return func(r *Request) (Reply, error) {
		query := r.URL.Query()
		others := withoutDay(query)
		if len(others) == len(query) {
			return handle(r)
		}
		form := &Form{Values: query}
		day, err := PastDay(r, form, AsOfField, "The date")
		if err != nil {
			return nil, err
		}
		if form.Failed() {
			return Page{Title: "Choose a date", Narrow: true, Form: form, Body: dayForm(form)}, nil
		}
		if day != register.Today(time.Now()) {
			r.AsOf = day
		}
		// However the day was spelt, the addresses that are made from this one spell it one way.
		others.Set(AsOfField, string(r.AsOf))
		address := *r.URL
		_, address.RawQuery, _ = strings.Cut(Address("", others), "?")
		r.Request = r.WithContext(r.Context())
		r.URL = &address
		return handle(r)
	}
}

// PastDay reads a date from a form, which fails unless it is empty or within the register's past.
func PastDay(r *Request, form *Form, name, label string) (register.Date, error) {
	day, today := form.Date(name, label), register.Today(time.Now())
	form.SetDate(name, day)
	if day > today {
		form.Fail(name, label+" must be today or in the past")
	}
	if day == "" || day >= today {
		return day, nil
	}
	past, err := api.EarliestTime(r.Context(), r.API)
	if err == nil && day.End().Before(past.EarliestTime) {
		form.Fail(name, label+" must be the same as or after "+Day(past.EarliestTime)+", when this register's past begins")
	}
	return day, err
}

// Instant returns the end of the day that the page shows, so that the day's own changes count, or zero for now.
func (r *Request) Instant() time.Time {
	if r.AsOf == "" {
		return time.Time{}
	}
	return r.AsOf.End()
}

// Keep adds the page's day, if it has one, to the address of another that can show it.
func (r *Request) Keep(address string) string {
	if r.AsOf == "" || !strings.HasPrefix(address, "/") {
		return address
	}
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host != "" {
		return address
	}
	section, _, _ := strings.Cut(parsed.Path[1:], "/")
	query := parsed.Query()
	if !slices.Contains(datedSections, section) || query.Has(AsOfField) {
		return address
	}
	query.Set(AsOfField, string(r.AsOf))
	parsed.RawQuery = query.Encode()
	return parsed.String()
}

// Keep is [Request.Keep] for a component.
func Keep(ctx context.Context, address string) string { return From(ctx).Keep(address) }

func withoutDay(query url.Values) url.Values {
	kept := url.Values{}
	for name, values := range query {
		if !strings.HasPrefix(name, AsOfField) {
			kept[name] = values
		}
	}
	return kept
}

func (r *Request) dayForm() *Form {
	form := &Form{Values: url.Values{}}
	form.SetDate(AsOfField, r.AsOf)
	return form
}
