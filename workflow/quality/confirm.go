package quality

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/desk"
	"github.com/gias-register/gias/workflow/rules"
)

// A confirmation lasts ConfirmationDays, or TeamDays for a DfE team, and is urgent after twice as long.
const (
	ConfirmationDays = 30
	TeamDays         = 7
)

var teams = []auth.Group{auth.DfEAcademies, auth.DfEMaintained, auth.DfEIndependent}

// Topic is what is confirmed.
type Topic string

// The topics. Only schools and trusts have governance.
const (
	Details    Topic = "DETAILS"
	Governance Topic = "GOVERNANCE"
)

// State says how pressing a confirmation is.
type State string

// The states.
const (
	UpToDate State = "UP_TO_DATE"
	Due      State = "DUE"
	Urgent   State = "URGENT"
)

// Confirmation is where one organisation stands on one topic.
type Confirmation struct {
	// Organisation is "urn:100000", "uid:2044", "la:201", or the code of a DfE team's user group.
	Organisation string
	Name         string
	URN, UID     *int
	Topic        Topic
	State        State
	// DueDate is the first day on which it is overdue. Without a confirmation, it runs from the account's creation.
	DueDate     register.Date
	ConfirmedAt *time.Time
	ConfirmedBy *string

	days int
}

// Confirmations lists what the viewer's organisations are asked to confirm.
func (s *Service) Confirmations(ctx context.Context) ([]*Confirmation, error) {
	at, err := s.office.Open(ctx)
	account := auth.ViewerFrom(ctx).Account
	if err != nil || account == nil {
		return nil, err
	}
	byAccount, err := s.confirmationsOf(ctx, at, []*auth.Account{account})
	return byAccount[account.ID], err
}

// Confirm records that the viewer's organisation is up to date on a topic. A school's confirmation of its
// details is public, as its lastChangedDate.
func (s *Service) Confirm(ctx context.Context, organisation string, topic Topic) (confirmed *Confirmation, revision int, err error) {
	all, err := s.Confirmations(ctx)
	if err != nil {
		return nil, 0, err
	}
	i := slices.IndexFunc(all, func(c *Confirmation) bool { return c.Organisation == organisation && c.Topic == topic })
	if i < 0 {
		return nil, 0, &fault.Error{Code: fault.Forbidden, Field: "organisation", Message: "That is not among your confirmations."}
	}
	confirmed, actor := all[i], auth.ViewerFrom(ctx).Actor()
	origin := workflow.Origin{Source: register.SourceAdministration, Actor: actor, Note: "Details confirmed"}
	revision, err = s.writer.Write(ctx, origin, func(set *workflow.ChangeSet) error {
		if confirmed.URN != nil && topic == Details {
			touch := workflow.Set(register.Key{ID: *confirmed.URN}, register.EstablishmentField.LastChangedDate, string(set.Today()))
			if err := set.Apply(ctx, touch); err != nil {
				return err
			}
		}
		confirmed.ConfirmedAt, confirmed.ConfirmedBy = &set.Now, &actor
		confirmed.judge(set.Now, set.Today())
		err := dbsqlc.New(set.Tx).DetailsConfirm(ctx, dbsqlc.DetailsConfirmParams{Organisation: organisation, Topic: string(topic), ConfirmedAt: set.Now, Actor: actor})
		if err != nil {
			return fmt.Errorf("store a confirmation: %w", err)
		}
		return auth.Log(ctx, set.Tx, "details.confirm", organisation, string(topic))
	})
	if err != nil {
		return nil, 0, err
	}
	return confirmed, revision, nil
}

func (c *Confirmation) judge(since time.Time, today register.Date) {
	switch c.DueDate = register.Today(since).AddDate(0, 0, c.days); {
	case today >= c.DueDate.AddDate(0, 0, c.days):
		c.State = Urgent
	case today >= c.DueDate:
		c.State = Due
	default:
		c.State = UpToDate
	}
}

// confirmationsOf costs three statements, however many accounts there are.
func (s *Service) confirmationsOf(ctx context.Context, at *desk.Desk, accounts []*auth.Account) (map[int64][]*Confirmation, error) {
	var wanted dbsqlc.DetailsListConfirmedParams
	var urns, uids []register.Key
	for _, account := range accounts {
		for _, scope := range account.Scopes {
			wanted.Organisations = append(wanted.Organisations, organisationOf(scope))
			urns, uids = append(urns, register.Key{ID: scope.URN}), append(uids, register.Key{ID: scope.UID})
		}
	}
	wanted.Urns = recordsql.IDs(urns)
	wanted.Uids = recordsql.IDs(uids)
	rows, err := dbsqlc.New(s.pool).DetailsListConfirmed(ctx, wanted)
	if err != nil {
		return nil, fmt.Errorf("read confirmations: %w", err)
	}
	latest := map[[2]string]dbsqlc.DetailsConfirmation{}
	for _, row := range rows {
		if key := [2]string{row.Organisation, row.Topic}; row.ConfirmedAt.After(latest[key].ConfirmedAt) {
			latest[key] = row
		}
	}
	known := organisations{codes: at.Codes}
	if known.schools, err = at.Records.GetMany(ctx, register.Establishments, urns); err != nil {
		return nil, err
	}
	if known.groups, err = at.Records.GetMany(ctx, register.Groups, uids); err != nil {
		return nil, err
	}

	byAccount := make(map[int64][]*Confirmation, len(accounts))
	for _, account := range accounts {
		for _, c := range known.askedOf(account) {
			since := account.CreatedAt
			if last, ok := latest[[2]string{c.Organisation, string(c.Topic)}]; ok {
				since, c.ConfirmedAt, c.ConfirmedBy = last.ConfirmedAt, &last.ConfirmedAt, &last.Actor
			}
			c.judge(since, at.Today)
			byAccount[account.ID] = append(byAccount[account.ID], c)
		}
	}
	return byAccount, nil
}

func organisationOf(scope auth.Scope) string {
	return cmp.Or(rules.ScopeName(scope), string(scope.Group))
}

type organisations struct {
	schools, groups map[register.Key]register.Values
	codes           *register.Codes
}

// askedOf leaves out the organisations that are not open.
func (o organisations) askedOf(account *auth.Account) (asked []*Confirmation) {
	for _, scope := range account.Scopes {
		c, topics := Confirmation{Organisation: organisationOf(scope), days: ConfirmationDays}, []Topic{Details}
		school, group := o.schools[register.Key{ID: scope.URN}], o.groups[register.Key{ID: scope.UID}]
		switch {
		case slices.ContainsFunc(asked, func(other *Confirmation) bool { return other.Organisation == c.Organisation }):
			continue
		case register.IsOpenStatus(school.Get(register.EstablishmentField.Status)):
			c.Name, c.URN = school.Get(register.EstablishmentField.Name), &scope.URN
			if family := rules.EstablishmentFamily(school.Get(register.EstablishmentField.Type), o.codes); family == rules.Maintained || family == rules.Academy {
				topics = append(topics, Governance)
			}
		case register.IsOpenGroupStatus(group.Get(register.GroupField.Status)):
			c.Name, c.UID = group.Get(register.GroupField.Name), &scope.UID
			if register.IsAcademyTrustType(group.Get(register.GroupField.Type)) {
				topics = append(topics, Governance)
			}
		case scope.LocalAuthorityCode != "":
			c.Name = o.codes.Resolve(register.LocalAuthorities, scope.LocalAuthorityCode).Name
		case slices.Contains(teams, scope.Group):
			c.Name, c.days = "The records that "+string(scope.Group)+" owns", TeamDays
		default:
			continue
		}
		for _, c.Topic = range topics {
			asked = append(asked, new(c))
		}
	}
	return asked
}
