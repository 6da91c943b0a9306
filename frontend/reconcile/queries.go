package reconcile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/matching"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/listing"
)

const defaultCandidates = 5

type query struct {
	Query      string            `json:"query"`
	Type       oneOrMany[string] `json:"type"`
	Limit      float64           `json:"limit"`
	Properties []struct {
		ID     string           `json:"pid"`
		Values oneOrMany[value] `json:"v"`
	} `json:"properties"`
}

// oneOrMany is an array, or a value that stands for an array of one.
type oneOrMany[T any] []T

func (list *oneOrMany[T]) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte("[")) || string(data) == "null" {
		return json.Unmarshal(data, (*[]T)(list))
	}
	*list = make([]T, 1)
	return json.Unmarshal(data, &(*list)[0])
}

// value is a property's value as text. An entity, which comes from a column that is reconciled already, counts as its name.
type value string

func (v *value) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"', 'n':
		return json.Unmarshal(data, (*string)(v))
	case '{':
		var entity named
		err := json.Unmarshal(data, &entity)
		*v = value(cmp.Or(entity.Name, entity.ID))
		return err
	default:
		*v = value(data)
		return nil
	}
}

// subject is a group only if the query asks for one. Asked for no type, the matcher would find a school in most trusts' names.
func (q query) subject() (*entityType, error) {
	if t, key := parseID(q.Query); t == groups && key != 0 {
		return groups, nil
	}
	if len(q.Type) == 0 || q.Type[0] == "" || slices.Contains(q.Type, establishments.ID) {
		return establishments, nil
	}
	return typeNamed(q.Type[0])
}

func (q query) describe(t *entityType) listing.Description {
	description := listing.Description{}
	add := func(role listing.Role, text string) {
		t.subject.Add(description, role, strings.TrimSpace(strings.ReplaceAll(text, "\x00", "")))
	}
	add(listing.Name, strings.TrimPrefix(q.Query, t.prefix))
	for _, property := range q.Properties {
		for _, v := range property.Values {
			add(t.subject.RoleOf(property.ID), string(v))
		}
	}
	return description
}

func (q query) limit() int {
	if q.Limit < 1 {
		return defaultCandidates
	}
	return int(min(q.Limit, matching.MaxCandidates))
}

type results[T any] struct {
	Result []T `json:"result"`
}

type candidate struct {
	named
	Type  []named `json:"type"`
	Score float64 `json:"score"`
	Match bool    `json:"match"`
}

func (r *request) reconcile() error {
	var batch map[string]query
	if err := r.decode("queries", &batch); err != nil {
		return err
	}
	if len(batch) > maxBatch {
		return fault.New(fault.LimitExceeded, "there are %d queries; the limit is %d", len(batch), maxBatch)
	}
	keysOf := map[*entityType][]string{}
	for _, key := range slices.Sorted(maps.Keys(batch)) {
		t, err := batch[key].subject()
		if err != nil {
			return err
		}
		keysOf[t] = append(keysOf[t], key)
	}
	answers := make(map[string]results[candidate], len(batch))
	for t, keys := range keysOf {
		rows, most := make([]listing.Description, len(keys)), 0
		for i, key := range keys {
			rows[i], most = batch[key].describe(t), max(most, batch[key].limit())
		}
		matches, err := r.matcher(t).Explain(r.Context(), rows, most)
		if err != nil {
			return err
		}
		for i, key := range keys {
			answers[key] = t.candidates(matches[i], batch[key].limit())
		}
	}
	return r.reply(answers)
}

func (t *entityType) candidates(match api.Match, limit int) results[candidate] {
	found := make([]candidate, min(limit, len(match.Candidates)))
	for i := range found {
		c := match.Candidates[i]
		found[i] = candidate{
			named: named{ID: t.idOf(c.Record.Key), Name: c.Record.Name, Description: ui.Join(". ", t.subject.Detail(c), ui.Sentence(strings.Join(c.Reasons, "; ")))},
			// OpenRefine's facets suit scores out of 100.
			Type: []named{t.named}, Score: math.Round(1000*c.Score) / 10, Match: i == 0 && match.Verdict == api.Sure,
		}
	}
	return results[candidate]{found}
}
