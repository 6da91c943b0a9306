// Package admin holds the pages of back office and ops.
package admin

import (
	"context"
	"slices"

	"github.com/a-h/templ"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/access/auth"
)

const (
	root           = ui.AdminPath
	usersPath      = root + "/users"
	userGroupsPath = root + "/user-groups"
	activityPath   = root + "/activity"
	rulesPath      = root + "/rules"
	codesPath      = root + "/codes"
	rolesPath      = root + "/governor-roles"
	extractsPath   = root + "/extracts"
	partnersPath   = root + "/partners"
	exclusionsPath = root + "/exclusions"
	jobsPath       = root + "/jobs"
	runsPath       = root + "/runs"
	cachesPath     = root + "/caches"
	riverPath      = "/ops/jobs"
)

// Add adds the administrative pages.
func Add(routes ui.Routes) {
	routes.Guard = func(ctx context.Context) (auth.Viewer, error) {
		return auth.RequireGroup(ctx, auth.BackOffice, auth.Ops)
	}
	routes.Page(root, index)
	routes.Page(usersPath, users)
	routes.Form(root+"/new-user", newUser)
	routes.Form(usersPath+"/{email}", user)
	routes.Page(partnersPath, partners)
	routes.Form(partnersPath+"/{email}", partner)
	routes.Form(exclusionsPath, exclusions)
	routes.Page(jobsPath, jobs)
	routes.Form(jobsPath+"/{name}", job)
	routes.Form(runsPath+"/{id}", run)
	routes.Form(cachesPath, caches)

	routes.Guard = func(ctx context.Context) (auth.Viewer, error) { return auth.RequireGroup(ctx, auth.BackOffice) }
	routes.Form(userGroupsPath, userGroups)
	routes.Form(userGroupsPath+"/{code}", renameUserGroup)
	routes.Page(activityPath, activity)
	routes.Page(rulesPath+"/{record}", rules)
	routes.Form(rulesPath+"/{record}/rule", rule)
	routes.Page(codesPath, lookups)
	routes.Page(codesPath+"/{list}", codes)
	routes.Form(codesPath+"/{list}/code", code)
	routes.Page(rolesPath, governorRoles)
	routes.Form(rolesPath+"/{code}", governorRole)
	routes.Page(extractsPath, extracts)
	routes.Form(root+"/new-extract", editExtract)
	routes.Form(extractsPath+"/{name}", extract)
	routes.Form(extractsPath+"/{name}/edit", editExtract)
}

func index(r *ui.Request) (ui.Reply, error) {
	found, err := api.Jobs(r.Context(), r.API, 1)
	if err != nil {
		return nil, err
	}
	ailing := slices.DeleteFunc(found.Jobs, func(j jobStatus) bool { return j.Health != api.JobHealthFailing && j.Health != api.JobHealthLate })
	return ui.Page{Title: "Administration", Body: indexPage(ailing, r.Viewer.In(auth.BackOffice))}, nil
}

// page returns a page beneath the index and any other parents.
func page(title string, form *ui.Form, body templ.Component, parents ...ui.Link) ui.Page {
	return ui.Page{Title: title, Form: form, Body: body, Crumbs: append([]ui.Link{{Text: "Administration", URL: root}}, parents...)}
}

func narrow(p ui.Page) ui.Page {
	p.Narrow = true
	return p
}

// result is what a form's button did. Unless it was refused, the browser goes on to next.
type result struct {
	next     ui.Reply
	refusals []api.UserError
	err      error
}

// handle acts on a posted form. It returns a nil reply and a nil error when the page is to be drawn.
func handle(r *ui.Request, form *ui.Form, fields []ui.Field, act func() result) (ui.Reply, error) {
	if !r.IsPost() {
		return nil, nil
	}
	done := act()
	form.Accepts(done.refusals)
	if err := form.Absorb(done.err); err != nil || !form.Failed() {
		return done.next, err
	}
	form.Within(fields...)
	return nil, nil
}

// back returns to the page that the form was on.
func back(r *ui.Request, notice string) ui.Redirect {
	return ui.Redirect{To: r.URL.Path, Notice: notice}
}

func tick(form *ui.Form, name string, ticked bool) { form.Set(name, ui.If(ticked, "yes", "")) }
