package request

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/rules"
	"github.com/gias-register/gias/workflow/validate"
)

// Power is something that a viewer may propose for a record, or see of it.
type Power string

// The powers.
const (
	PowerCreate      Power = "CREATE"
	PowerEdit        Power = "EDIT"
	PowerClose       Power = "CLOSE"
	PowerRemove      Power = "REMOVE"
	PowerLink        Power = "LINK"
	PowerMemberships Power = "MANAGE_MEMBERSHIPS"
	PowerGovernors   Power = "MANAGE_GOVERNORS"
	PowerHistory     Power = "VIEW_HISTORY"
)

// Form says what the viewer may do with a record. Outside the viewer's scope it is empty.
type Form struct {
	RecordName string
	Powers     []Power
	Fields     []FormField
}

// FormField is a field that can be given a value, with what the rules say about it.
type FormField struct {
	ShownField
	Policy *rules.Policy
	// Owner is the user group that decides.
	Owner                              auth.Group
	OwnerName                          string
	CanPropose, CanDecide, SkipsReview bool
	// Choices are the codes that suit this record, where that is fewer than the whole list.
	Choices []*register.Code
}

// Form returns the viewer's powers over a record, and its fields with their values, private ones included.
func (s *Service) Form(ctx context.Context, table *register.Table, key register.Key) (*Form, error) {
	session, err := s.reading(ctx)
	if err != nil {
		return nil, err
	}
	return session.form(ctx, workflow.Update(table, key))
}

// CreationForm is like Form for a record that is yet to be proposed. The values that are known, such as
// its type and authority or a governor's URN, settle which rules apply. Those that cannot be read are ignored.
func (s *Service) CreationForm(ctx context.Context, table *register.Table, known ...Value) (*Form, error) {
	session, err := s.reading(ctx)
	if err != nil {
		return nil, err
	}
	item := Create(table, register.Key{ID: -1}, known...)
	return session.form(ctx, (&evaluation{session: session}).read(&Verdict{Request: &Request{Kind: item.Kind()}}, item))
}

func (s *session) form(ctx context.Context, change workflow.Change) (*Form, error) {
	world, err := validate.Load(ctx, s.db, s.codes, []workflow.Change{change})
	if err != nil {
		return nil, err
	}
	table, values := change.Table, world.Known(change.Table, change.Key)
	if values == nil {
		return nil, fault.New(fault.NotFound, "There is no %s.", table.Describe(change.Key))
	}
	form, subject, isNew := new(Form), world.Subject(table, change.Key), change.Action == workflow.ActionCreate
	if !s.reach.Covers(subject.Scopes) {
		return form, nil
	}
	form.RecordName, _ = names(world, table, change.Key)
	for _, field := range table.Fields {
		policy := s.book.For(subject, field.Name)
		if !isEditable(field) || !policy.IsEditable {
			continue
		}
		// A creation is decided as a whole.
		deciding := policy
		if isNew {
			deciding = s.book.For(subject, rules.Create)
		}
		entry := FormField{
			ShownField: ShownField{field, s.show(subject, field, world.Stored(table, change.Key).Get(field))},
			Policy:     policy, Owner: deciding.Owner, OwnerName: s.book.GroupName(deciding.Owner),
			CanPropose: deciding.IsEditable && deciding.MayPropose(s.viewer, subject) && (!field.Private || s.Keyring.CanSeal()),
			CanDecide:  deciding.MayDecide(s.viewer, subject), SkipsReview: deciding.SkipsReview(s.viewer, subject),
		}
		if entry.Choices, err = s.choices(ctx, world, change.Key, field, values); err != nil {
			return nil, err
		}
		form.Fields = append(form.Fields, entry)
	}
	form.Powers = s.powers(subject, form.Fields, isNew)
	return form, nil
}

func (s *session) choices(ctx context.Context, world *validate.World, key register.Key, field *register.Field, values register.Values) (choices []*register.Code, err error) {
	var codes []string
	switch {
	case field == register.GovernorField.Role:
		codes, err = world.Roles(ctx, key)
	case field == register.EstablishmentField.Phase && values.Get(register.EstablishmentField.Type) != "":
		codes = validate.PermittedPhases(values.Get(register.EstablishmentField.Type))
	}
	for _, code := range codes {
		choices = append(choices, s.codes.Resolve(field.List, code))
	}
	return choices, err
}

func (s *session) powers(subject rules.Subject, fields []FormField, isNew bool) (powers []Power) {
	table := subject.Table
	grant := func(power Power, of *register.Table, field string) {
		related := subject
		related.Table = of
		if policy := s.book.For(related, field); policy.IsEditable && policy.MayPropose(s.viewer, related) {
			powers = append(powers, power)
		}
	}
	if isNew {
		grant(PowerCreate, table, rules.Create)
		return powers
	}
	if slices.ContainsFunc(fields, func(f FormField) bool { return f.CanPropose }) {
		powers = append(powers, PowerEdit)
	}
	if table != register.Establishments && table != register.Groups {
		grant(PowerRemove, table, rules.Remove)
		return append(powers, PowerHistory)
	}
	grant(PowerClose, table, "closeDate")
	grant(PowerLink, linkTable(table == register.Groups), rules.Create)
	if table == register.Groups {
		subject.Type = ""
	}
	grant(PowerGovernors, register.Governors, rules.Create)
	if table == register.Groups {
		// The rules on memberships go by the member's family.
		subject.Family = map[rules.Family]rules.Family{
			rules.AcademyTrust: rules.Academy, rules.SchoolGroup: rules.Maintained, rules.CentreGroup: rules.ChildrensCentre,
		}[subject.Family]
	}
	grant(PowerMemberships, register.Memberships, rules.Create)
	return append(powers, PowerHistory)
}
