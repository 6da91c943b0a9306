package soap

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/register"
)

// kind is an element's type in the schema.
type kind string

const (
	text      kind = "xs:string"
	integer   kind = "xs:int"
	date      kind = "xs:date"
	coded     kind = "dt:Coded"
	codedList kind = "dt:CodedList"
	textList  kind = "dt:TextList"
	linkList  kind = "est:EstablishmentLinkList"
)

// element is one child of an Establishment.
type element struct {
	Name string
	Kind kind

	field  *register.Field
	groups func(*subject) []*register.Code
}

func (k kind) named(name string) element { return element{Name: name, Kind: k} }

func (e element) from(source *register.Field) element { e.field = source; return e }

func (e element) listing(groups func(*subject) []*register.Code) element { e.groups = groups; return e }

// subject is an establishment with all that its element shows.
type subject struct {
	values register.Values
	ties   []register.Tie
	links  []*register.Link
	codes  *register.Codes
}

func readSubject(snapshot *published.Snapshot, establishment *register.Establishment) (s *subject, err error) {
	s = &subject{values: establishment.Values(), codes: snapshot.Codes()}
	if s.ties, err = snapshot.Ties(establishment.URN()); err != nil {
		return nil, err
	}
	register.DeriveAffiliations(s.values, s.ties)
	s.links, err = snapshot.LinksFrom(establishment.URN())
	return s, err
}

var contactFields = []*register.Field{field.MainEmail, field.AlternativeEmail}

// addContacts gives the subjects their emails, if the partner is entitled to them.
func (h *Handler) addContacts(ctx context.Context, subjects ...*subject) error {
	if !auth.ViewerFrom(ctx).In(auth.PartnerContacts) {
		return nil
	}
	reader, err := h.History.PrivateReader(ctx, contactFields)
	if err != nil {
		return err
	}
	byURN := map[int]*subject{}
	for _, s := range subjects {
		byURN[s.values.Int(field.URN)] = s
	}
	contacts, err := reader.Of(ctx, slices.Collect(maps.Keys(byURN)))
	for _, values := range contacts {
		for _, contact := range contactFields {
			byURN[values.Int(field.URN)].values.Set(contact, values.Get(contact))
		}
	}
	return err
}

func trusts(s *subject) []*register.Code {
	return affiliated(s.values.Get(field.TrustUID), s.values.Get(field.TrustName))
}

func federations(s *subject) []*register.Code {
	return affiliated(s.values.Get(field.FederationUID), s.values.Get(field.FederationName))
}

// sponsors gives an empty code where only the official file names the sponsor, as that has no UID.
func sponsors(s *subject) []*register.Code {
	if group, _ := register.Sponsor.Current(s.ties); group != nil {
		return affiliated(strconv.Itoa(group.UID()), group.Name())
	}
	return affiliated("", s.values.Get(field.SponsorName))
}

func centreGroups(s *subject) (groups []*register.Code) {
	for _, tie := range s.ties {
		groupType := tie.Group.Values().Get(register.GroupField.Type)
		if !tie.Membership.HasLeft() && (groupType == register.GroupChildrensCentres || groupType == register.GroupChildrensCentreCollaboration) {
			groups = append(groups, affiliated(strconv.Itoa(tie.Group.UID()), tie.Group.Name())...)
		}
	}
	return groups
}

func affiliated(uid, name string) []*register.Code {
	if uid == "" && name == "" {
		return nil
	}
	return []*register.Code{{Code: uid, Name: name}}
}

// establishment writes those of the elements that have a value.
func (x *writer) establishment(name string, s *subject, wanted []element) {
	x.nest(name, func() {
		for _, e := range wanted {
			x.element(e, s)
		}
	})
}

func (x *writer) element(e element, s *subject) {
	name, value := est+e.Name, ""
	if e.field != nil {
		value = s.values.Get(e.field)
	}
	switch {
	case e.Kind == linkList && len(s.links) > 0:
		x.links(name, s.links)
	case e.groups != nil:
		x.codes(name, e.groups(s))
	case value == "":
	case e.Kind == codedList:
		var codes []*register.Code
		for _, code := range register.SplitCodes(value) {
			codes = append(codes, s.codes.Resolve(e.field.List, code))
		}
		x.codes(name, codes)
	case e.Kind == coded && e.field.List != nil:
		x.code(name, s.codes.Resolve(e.field.List, value))
	case e.Kind == coded:
		x.code(name, &register.Code{Code: value, Name: value})
	case e.Kind == integer && !isInteger(value): // The register keeps as text one that the schema calls a number.
	default:
		x.leaf(name, value)
	}
}

func isInteger(value string) bool {
	_, err := strconv.ParseInt(value, 10, 32)
	return err == nil
}

func (x *writer) code(name string, code *register.Code) {
	if code != nil {
		x.nest(name, func() {
			x.leaf(dt+"Code", code.Code)
			x.leaf(dt+"DisplayName", code.Name)
		})
	}
}

func (x *writer) codes(name string, codes []*register.Code) {
	if len(codes) > 0 {
		x.nest(name, func() {
			for _, code := range codes {
				x.code(dt+"Value", code)
			}
		})
	}
}

func (x *writer) links(name string, links []*register.Link) {
	x.nest(name, func() {
		for _, link := range links {
			x.nest(est+"EstablishmentLink", func() {
				x.leaf(est+"LinkUrn", strconv.Itoa(link.LinkedURN()))
				if link.EstablishedDate() == nil {
					x.WriteString("<" + est + `EstablishedDate xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:nil="true"/>`)
				} else {
					x.leaf(est+"EstablishedDate", string(*link.EstablishedDate()))
				}
				x.code(est+"LinkType", link.Type())
			})
		}
	})
}

// elementNamed matches in any letter case.
func elementNamed(name string) (element, bool) {
	i := slices.IndexFunc(elements, func(e element) bool { return strings.EqualFold(e.Name, strings.TrimSpace(name)) })
	if i < 0 {
		return element{}, false
	}
	return elements[i], true
}
