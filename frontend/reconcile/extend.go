package reconcile

import (
	"cmp"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/frontend/matching"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// property is something that can be fetched for an entity.
type property struct {
	matching.Field
	// target is the type of its values, if they are entities.
	target *entityType
}

func (p property) named() named { return named{ID: p.Name, Name: p.Label} }

func relation(name, label string, target *entityType) property {
	key := target.subject.Table.Fields[0].Name
	return property{matching.Field{Name: name, Label: label, Path: name, Selection: name + "{key:" + key + " name}"}, target}
}

func (t *entityType) properties() (properties []property) {
	if t == establishments {
		properties = []property{relation("currentSuccessors", "Open successors", establishments), relation("trust", "Trust", groups)}
	}
	for _, field := range t.subject.Fields() {
		properties = append(properties, property{Field: field})
	}
	return properties
}

func (t *entityType) property(id string) (property, bool) {
	all := t.properties()
	if at := slices.IndexFunc(all, func(p property) bool { return p.Name == id }); at >= 0 {
		return all[at], true
	}
	return property{}, false
}

func (r *request) proposeProperties() error {
	t, err := typeNamed(cmp.Or(r.Form.Get("type"), establishments.ID))
	if err != nil {
		return err
	}
	proposal := struct {
		Type       string  `json:"type"`
		Limit      int     `json:"limit,omitempty"`
		Properties []named `json:"properties"`
	}{Type: t.ID}
	if proposal.Limit, err = r.count("limit"); err != nil {
		return err
	}
	for _, property := range t.properties() {
		if proposal.Limit == 0 || len(proposal.Properties) < proposal.Limit {
			proposal.Properties = append(proposal.Properties, property.named())
		}
	}
	return r.reply(proposal)
}

type extension struct {
	Meta []column `json:"meta"`
	// Rows holds values by entity, and then by property.
	Rows map[string]map[string][]cell `json:"rows"`
}

type column struct {
	named
	Type *named `json:"type,omitempty"`
}

// cell has an entity, or else one of the other members.
type cell struct {
	ID    string   `json:"id,omitempty"`
	Name  string   `json:"name,omitempty"`
	Text  string   `json:"str,omitempty"`
	Int   *int64   `json:"int,omitempty"`
	Float *float64 `json:"float,omitempty"`
	Date  string   `json:"date,omitempty"`
}

func (p property) cellOf(value gjson.Result) cell {
	switch {
	case p.target != nil:
		return cell{ID: p.target.idOf(int(value.Get("key").Int())), Name: value.Get("name").String()}
	case p.Type == register.TypeInteger:
		return cell{Int: new(value.Int())}
	case p.Type == register.TypeDecimal:
		return cell{Float: new(value.Float())}
	case p.Type == register.TypeDate:
		return cell{Date: value.String() + "T00:00:00Z"}
	default:
		return cell{Text: value.String()} // The specification's schema has no member for a truth.
	}
}

// maxProperties is more than there are.
const maxProperties = 300

func (r *request) extend() error {
	var asked struct {
		IDs        []string `json:"ids"`
		Properties []named  `json:"properties"`
	}
	if err := r.decode("extend", &asked); err != nil {
		return err
	}
	if len(asked.IDs) > maxBatch || len(asked.Properties) > maxProperties {
		return fault.New(fault.LimitExceeded, "the limit is %d ids and %d properties", maxBatch, maxProperties)
	}
	answer := extension{Meta: []column{}, Rows: map[string]map[string][]cell{}}
	for _, wanted := range asked.Properties {
		p, ok := establishments.property(wanted.ID)
		if !ok {
			p, ok = groups.property(wanted.ID)
		}
		if !ok {
			return fault.Invalid("extend", "there is no property %.60q to fetch", wanted.ID)
		}
		answer.Meta = append(answer.Meta, column{named: p.named()})
		if p.target != nil {
			answer.Meta[len(answer.Meta)-1].Type = &p.target.named
		}
	}
	for _, t := range entityTypes {
		if err := r.fetch(t, asked.IDs, answer); err != nil {
			return err
		}
	}
	return r.reply(answer)
}

// fetch fills in the rows of one type's entities.
func (r *request) fetch(t *entityType, ids []string, answer extension) error {
	var own []string
	var keys []int
	for _, id := range ids {
		if of, key := parseID(id); of == t {
			own, keys = append(own, id), append(keys, key)
		}
	}
	properties := make([]property, len(answer.Meta))
	var fields []matching.Field
	for i, column := range answer.Meta {
		if p, ok := t.property(column.ID); ok {
			properties[i], fields = p, append(fields, p.Field)
		}
	}
	records, err := r.matcher(t).LookUp(r.Context(), keys, fields)
	for i, record := range records {
		row := map[string][]cell{}
		for j, column := range answer.Meta {
			row[column.ID] = []cell{}
			for _, value := range record.Values(properties[j].Field) {
				row[column.ID] = append(row[column.ID], properties[j].cellOf(value))
			}
		}
		answer.Rows[own[i]] = row
	}
	return err
}
