package reconcile

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
)

const (
	suggestionsAtOnce = 10
	// mostSuggestions is as far as the register's own suggestions go.
	mostSuggestions = 25
)

type suggestedEntity struct {
	named
	Notable []named `json:"notable"`
}

// count reads a parameter that is a number of things, if it is there.
func (r *request) count(parameter string) (int, error) {
	if r.Form.Get(parameter) == "" {
		return 0, nil
	}
	n, err := strconv.ParseUint(r.Form.Get(parameter), 10, 31)
	if err != nil {
		return 0, fault.Invalid(parameter, "%s must be a whole number", parameter)
	}
	return int(n), nil
}

// suggest replies with the page of suggestions that the cursor asks for.
func suggest[T any](r *request, all []T) error {
	skip, err := r.count("cursor")
	if err != nil {
		return err
	}
	rest := all[min(skip, len(all)):]
	return r.reply(results[T]{append([]T{}, rest[:min(suggestionsAtOnce, len(rest))]...)})
}

func (r *request) suggestEntities() error {
	prefix, wanted := r.Form.Get("prefix"), r.Form.Get("type")
	if t, key := parseID(prefix); t == groups && key != 0 {
		prefix, wanted = strconv.Itoa(key), groups.ID
	}
	kinds := map[string][]api.SuggestionKind{establishments.ID: {api.SuggestionKindEstablishment}, groups.ID: {api.SuggestionKindGroup}}[wanted]
	if kinds == nil {
		kinds = []api.SuggestionKind{api.SuggestionKindEstablishment, api.SuggestionKindGroup}
	}
	found, err := api.SuggestRecords(r.Context(), r.API, prefix, kinds, mostSuggestions)
	if err != nil {
		return err
	}
	var entities []suggestedEntity
	for _, suggestion := range found.Suggest {
		t, key := establishments, suggestion.Urn
		if key == 0 {
			t, key = groups, suggestion.Uid
		}
		entities = append(entities, suggestedEntity{named{t.idOf(key), suggestion.Name, suggestion.Detail}, []named{t.named}})
	}
	return suggest(r, entities)
}

func (r *request) suggestTypes() error {
	return suggest(r, beginning(r.Form.Get("prefix"), []named{establishments.named, groups.named}))
}

// suggestProperties offers first those that help a match, since clients ask the same way for both uses.
func (r *request) suggestProperties() error {
	var all []named
	add := func(property named) {
		if !slices.ContainsFunc(all, func(other named) bool { return other.ID == property.ID }) {
			all = append(all, property)
		}
	}
	for _, t := range entityTypes {
		for _, role := range t.subject.Roles {
			add(named{ID: string(role), Name: role.Label(), Description: "Helps to match"})
		}
	}
	for _, t := range entityTypes {
		for _, property := range t.properties() {
			add(property.named())
		}
	}
	return suggest(r, beginning(r.Form.Get("prefix"), all))
}

// beginning returns the things whose id or name begins with the prefix, and then those that hold it further on.
func beginning(prefix string, things []named) []named {
	prefix = typed.Key(prefix)
	var first, later []named
	for _, thing := range things {
		switch name := typed.Key(thing.Name); {
		case strings.HasPrefix(name, prefix), strings.HasPrefix(typed.Key(thing.ID), prefix):
			first = append(first, thing)
		case strings.Contains(name, prefix):
			later = append(later, thing)
		}
	}
	return append(first, later...)
}
