package ui

import (
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/signin"
)

// The parts of the site that need a sign-in.
const (
	WorkspacePath = signin.LandingPath
	AdminPath     = "/admin"
)

// section is a link in the navigation, with the beginnings of the other addresses that belong to it.
type section struct {
	Link
	others []string
}

func (r *Request) sections() []section {
	sections := []section{
		{Link{"Search", "/establishments"}, []string{"/groups", "/governors", "/local-authorities"}},
		{Link{"Match a list", "/match"}, nil},
		{Link{"Changes", "/changes"}, nil},
		{Link{"Downloads", "/downloads"}, []string{"/exports"}},
		{Link{"Developers", "/developers"}, nil},
	}
	if !r.Viewer.IsAnonymous() && (r.IsSteward() || !r.Viewer.In(auth.Ops)) {
		sections = append(sections, section{Link: Link{"Workspace", WorkspacePath}})
	}
	if r.Viewer.In(auth.BackOffice, auth.Ops) {
		sections = append(sections, section{Link: Link{"Administration", AdminPath}})
	}
	return sections
}

func (s section) holds(path string) bool {
	within := func(prefix string) bool { return strings.HasPrefix(path, prefix) }
	return within(s.URL) || slices.ContainsFunc(s.others, within)
}

// IsSteward reports whether the viewer is in any user group that may keep the register.
func (r *Request) IsSteward() bool {
	return slices.ContainsFunc(r.Viewer.Scopes(), func(s auth.Scope) bool { return !s.Group.IsForPartners() && s.Group != auth.Ops })
}

// pageNumbers returns the pages to link to, with zero for each gap.
func pageNumbers(current, last int) []int {
	var numbers []int
	previous := 0
	for _, n := range []int{1, current - 1, current, current + 1, last} {
		if n <= previous || n > last {
			continue
		}
		if n > previous+1 {
			numbers = append(numbers, 0)
		}
		numbers, previous = append(numbers, n), n
	}
	return numbers
}
