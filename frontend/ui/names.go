package ui

import (
	"cmp"
	"context"
	"regexp"
	"strconv"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/internal/register"
)

type named struct {
	table *register.Table
	id    int
}

// NameOf returns what the public call an establishment, a group or a governor, or nothing if they cannot see it.
func (r *Request) NameOf(table *register.Table, id int) string {
	name, isKnown := r.names[named{table, id}]
	if isKnown || id <= 0 {
		return name
	}
	// A page can do without a name, so errors are let go.
	switch table {
	case register.Establishments:
		found, _ := api.EstablishmentName(r.Context(), r.API, id)
		name = found.Establishment.Name
	case register.Groups:
		found, _ := api.GroupName(r.Context(), r.API, id)
		name = found.Group.Name
	default:
		found, _ := api.GovernorName(r.Context(), r.API, id)
		name = Join(" ", found.Governor.Forename, found.Governor.Surname)
	}
	if r.names == nil {
		r.names = map[named]string{}
	}
	r.names[named{table, id}] = name
	return name
}

// Identify returns a record's name and number, as in "Oak School (URN 100000)", or its number alone.
func (r *Request) Identify(table *register.Table, id int) string {
	number := strings.ToUpper(table.Fields[0].Name) + " " + strconv.Itoa(id)
	if name := r.NameOf(table, id); name != "" {
		return name + " (" + number + ")"
	}
	return number
}

// mention matches a record as [register.Table.Describe] writes it, or else a quotation, which is left alone.
var mention = regexp.MustCompile(`"[^"]*"|‘[^’]*’|(?i:\b(?:the )?(establishment link|group link|membership|establishment|group|governor) ` +
	`(-?\d+|\(new\))(?:/(-?\d+|\(new\))(?:/\d+)?)?)`)

// Plain gives names to the records that a message of the register's calls by number. Messages hold none themselves,
// because they are stored, and a governor's name may have to be erased.
func Plain(ctx context.Context, message string) string {
	r := From(ctx)
	name := func(table *register.Table, noun, key string) string {
		id, _ := strconv.ParseInt(key, 10, 32) // "(new)" is no number.
		if id <= 0 && key != "0" {
			return "the new " + noun
		}
		return If(r.NameOf(table, int(id)) == "", "", r.Identify(table, int(id)))
	}
	end := func(table *register.Table, noun, key string) string {
		return cmp.Or(name(table, noun, key), noun+" "+key)
	}
	return Sentence(mention.ReplaceAllStringFunc(message, func(found string) string {
		parts := mention.FindStringSubmatch(found)
		switch kind, id, other := strings.ToLower(parts[1]), parts[2], parts[3]; {
		case kind == "establishment":
			return cmp.Or(name(register.Establishments, kind, id), found)
		case kind == "group":
			return cmp.Or(name(register.Groups, kind, id), found)
		case kind == "governor":
			return cmp.Or(name(register.Governors, kind, id), found)
		case other == "":
			return found
		case kind == "membership":
			return article(found) + "membership of " + end(register.Establishments, "establishment", id) + " in " + end(register.Groups, "group", other)
		default:
			noun := strings.TrimSuffix(kind, " link")
			table := If(noun == "group", register.Groups, register.Establishments)
			return article(found) + "link from " + end(table, noun, id) + " to " + end(table, noun, other)
		}
	}))
}

// article returns the "the" that a mention begins with, if any.
func article(mention string) string {
	return If(strings.EqualFold(mention[:len("the ")], "the "), mention[:len("the ")], "")
}
